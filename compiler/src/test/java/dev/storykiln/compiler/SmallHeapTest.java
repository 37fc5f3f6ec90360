package dev.storykiln.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Zips;
import dev.storykiln.compiler.walkthrough.Walkthroughs;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Goes over each stated limit, in a JVM whose heap could not hold what the limit refuses. */
class SmallHeapTest {
  private static final int DEEP = 100_000;

  @TempDir Path folder;
  private final Map<Path, String> limits = new LinkedHashMap<>();

  /** Prints the first fault of each file. */
  public static void main(String[] files) {
    for (String file : files) {
      List<Path> path = List.of(Path.of(file));
      List<Diagnostic> faults =
          file.endsWith(".walk")
              ? Walkthroughs.run(path, List.of(), Engine.INTERPRETED).diagnostics()
              : Compilation.of(path).diagnostics();
      System.out.println(faults.get(0).message());
    }
  }

  @Test
  void everyLimitIsRefusedByName() throws IOException {
    oversizedFiles();
    deepFiles();
    zips();

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java,
                "-Xmx48m",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName()));
    limits.keySet().forEach(file -> command.add(file.toString()));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertThat(output.lines().map(line -> line.replaceFirst(".* is over the limit of ", "")))
        .containsExactlyElementsOf(limits.values());
  }

  private void oversizedFiles() throws IOException {
    for (String name : List.of("big.json", "big.js", "big.ha", "big.walk")) {
      limits.put(oversized(name), "256 MiB per source file");
    }
    oversized("long.fr.xlf");
    limits.put(write("long.ha", "END"), "256 MiB per source file");
  }

  private void deepFiles() {
    write("nested.fr.xlf", "<g>".repeat(DEEP));
    for (Path file :
        List.of(
            write("deep.json", "[".repeat(DEEP)),
            write("deep.js", "scenes = " + "[".repeat(DEEP)),
            write("deep.ha", "if (a) {".repeat(DEEP)),
            write("sum.ha", "$a = " + "(".repeat(DEEP) + "\nEND"),
            write("nested.ha", "END"))) {
      limits.put(file, "200 levels of nesting");
    }
  }

  private void zips() throws IOException {
    String[] entries = new String[2 * 100_001];
    Arrays.setAll(entries, i -> i % 2 == 0 ? "images/" + i : "");
    limits.put(Zips.write(folder.resolve("many.zip"), entries), "100,000 entries");
    // Whether an entry only claims the size, or has it and denies it.
    zeros("main.ha", 1, 257 << 20, "256 MiB per source file");
    zeros("main.ha", 257, 3, "256 MiB per source file");
    zeros("images/a", 1, 1025 << 20, "1 GiB unpacked");
    zeros("images/a", 1025, 3, "1 GiB unpacked");
  }

  private void zeros(String entry, int mebibytes, int claimed, String limit) throws IOException {
    limits.put(
        Zips.ofZeros(folder.resolve(limits.size() + ".zip"), entry, mebibytes, claimed), limit);
  }

  private Path oversized(String name) throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      sparse.setLength(Limits.FILE_BYTES + 1L);
    }
    return folder.resolve(name);
  }

  private Path write(String name, String content) {
    return Fixtures.write(folder.resolve(name), content);
  }
}
