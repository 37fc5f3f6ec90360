package dev.storykiln.compiler.facade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.support.Fixtures;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game is compiled against a facade. */
class FacadeTest {
  private static final String STORY =
      """
      EXTERNAL play_sound(play, class)
      EXTERNAL notify()
      EXTERNAL 運(n)
      LIST bag = (rope), key
      LIST notes = key
      VAR name = "Ann"
      VAR speed = 1.5
      VAR gold = 3
      VAR brave = false
      VAR home = -> inn.bar
      VAR any = 0
      ~ any = "x"
      ~ flip(brave)
      -> home
      == inn
      = bar
      - (top)
      ~ play_sound("bell", 2)
      {name} {speed} {gold} {brave} {bag} {運(1)}
      -> DONE
      == function flip(ref x)
      ~ x = not x
      """;

  private static final String GAME =
      """
      package tales;

      import dev.storykiln.runtime.*;
      import java.util.List;

      final class Game implements Functions.Functions_ {
        private String heard = "";

        @Override public void playSound(Playthrough play, String sound, int volume) {
          heard = sound + " " + volume + " " + play.get(Functions.Variables.GOLD);
        }
        @Override public void notify(Playthrough play) {}
        @Override public Object \\u904b(Playthrough play, int n) { return 7; }

        @Override public String toString() {
          Setup setup = Functions.setup(this).set(Functions.Variables.NAME, "Bo");
          Playthrough play = Functions.story().start(setup);
          float speed = play.get(Functions.Variables.SPEED);
          play.set(Functions.Variables.SPEED, speed * 2);
          play.set(Functions.Variables.BAG, List.of(Functions.Items.BAG_KEY));
          play.set(Functions.Variables.ANY, 1);
          play.set(Functions.Flags.BRAVE, false);
          play.goTo(Functions.Locations.INN_BAR_TOP);
          Location home = play.get(Functions.Variables.HOME);
          return play.text() + "|" + heard + "|" + play.visits(home);
        }
      }
      """;

  @TempDir Path folder;

  /** Gives what javac prints. */
  private String compile(String game) throws IOException {
    Path story = Fixtures.write(folder.resolve("functions.ink"), STORY);
    Output output = Output.withFacades(List.of(Fixtures.read(story)), "tales");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--release",
                "11",
                "-Xlint:all,-path,-classfile",
                "-proc:none",
                "-Xdoclint:all/public"));
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
    arguments.add(Fixtures.write(folder.resolve("tales/Game.java"), game).toString());
    output
        .sources()
        .forEach(
            (name, text) -> arguments.add(Fixtures.write(folder.resolve(name), text).toString()));
    output.writeTo(
        (name, content) -> {
          Files.createDirectories(folder.resolve(name).getParent());
          Files.write(folder.resolve(name), content);
        });
    StringWriter said = new StringWriter();
    PrintWriter to = new PrintWriter(said);
    ToolProvider.findFirst("javac").orElseThrow().run(to, to, arguments.toArray(String[]::new));
    return said.toString();
  }

  @Test
  void itHasATypedNameForAllThatAGameCanUse() throws Exception {
    assertThat(compile(GAME)).isEmpty();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      var constructor = loader.loadClass("tales.Game").getDeclaredConstructor();
      constructor.setAccessible(true);
      assertThat(constructor.newInstance()).hasToString("Bo 3 3 false key 7|bell 2 3|2");
    }
  }

  @Test
  void aMissingFunctionAndAWrongTypeAreCompileErrors() throws IOException {
    String game =
        GAME.replace("@Override public void notify(Playthrough play) {}", "")
            .replace("\"Bo\"", "5");
    assertThat(compile(game)).contains("notify(Playthrough)", "set(Global<String>,int)");
  }
}
