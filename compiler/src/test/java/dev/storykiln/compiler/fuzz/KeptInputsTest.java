package dev.storykiln.compiler.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeptInputsTest {
  @ParameterizedTest
  @EnumSource
  void passAsASeedDoes(Target target, @TempDir Path folder) throws IOException {
    List<Path> inputs = new ArrayList<>(target.kept());
    inputs.add(target.seeds().get(0));
    for (Path input : inputs) {
      assertThatCode(() -> target.feed(Files.readAllBytes(input), folder))
          .as("%s", input)
          .doesNotThrowAnyException();
    }
  }
}
