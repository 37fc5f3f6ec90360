package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtractCommandTest {
  @TempDir Path folder;

  private Path story() throws IOException {
    return Files.writeString(folder.resolve("bus.ha"), "@TIM says \"Hello.\"\nEND");
  }

  @Test
  void leadsToATranslatedJar() throws IOException {
    assertThat(Run.of("extract", story()).exitCode()).isEqualTo(2);
    assertThat(Run.of("extract", story(), "--locale", "french").err())
        .contains("not a language tag");
    assertThat(Run.of("extract", story(), "--locale", "pt_BR,de").exitCode()).isZero();
    Path file = folder.resolve("bus.pt-BR.xlf");
    Files.writeString(file, Files.readString(file).replace("</target>", "Olá.</target>"));
    Path jar = folder.resolve("bus.jar");

    assertThat(Run.of("extract", folder).err()).contains("Kept " + file, "bus in de: 0 of 1");
    assertThat(Run.of("compile", folder, "-o", jar).err())
        .contains("bus in pt-BR: 1 of 1 texts translated (100%)");
    assertThat(Run.of("play", jar, "--locale", "pt-BR", "--choose", "").out()).contains("Olá.");
  }

  @Test
  void compilesAPseudoLocaleOnRequest() throws IOException {
    Path jar = folder.resolve("bus.jar");

    assertThat(Run.of("compile", story(), "-o", jar, "--pseudo-locale").exitCode()).isZero();

    assertThat(Run.of("play", jar, "--locale", "en-XA", "--choose", "").out()).contains("[Ĥéļļö.");
  }

  @Test
  void namesAFileAfterItsStoryIfTheSourceHoldsSeveral() throws IOException {
    String story = "{\"location_id\": \"a\", \"locations\": {\"a\": {}}}";
    Path pack =
        Files.writeString(
            folder.resolve("pack.json"), "{\"x\":%s,\"y\":%s}".formatted(story, story));
    Path misnamed = Files.writeString(folder.resolve("pack.fr.xlf"), "<xliff/>");

    assertThat(Run.of("extract", pack, "--story", "z", "--locale", "fr").exitCode()).isEqualTo(2);
    assertThat(Run.of("extract", pack, "--story", "x", "--locale", "fr").err())
        .contains("is ignored");

    assertThat(misnamed).hasContent("<xliff/>");
    assertThat(folder.resolve("x.fr.xlf")).exists();
    assertThat(folder.resolve("y.fr.xlf")).doesNotExist();
  }

  @Test
  void leavesAFileThatItCannotRead() throws IOException {
    Path file = Files.writeString(folder.resolve("bus.fr.xlf"), "<xliff>Bonjour");

    Run run = Run.of("extract", story(), "--locale", "fr");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("bus.fr.xlf:1:");
    assertThat(file).hasContent("<xliff>Bonjour");
  }
}
