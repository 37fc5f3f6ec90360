package dev.storykiln.tools.export;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** The process that {@link TeaVm} starts. Its arguments are the class to translate and the file. */
public final class TeaVmMain {
  private TeaVmMain() {}

  public static void main(String[] arguments) throws TeaVMToolException {
    Path script = Path.of(arguments[1]);
    String[] classPath = System.getProperty("java.class.path").split(File.pathSeparator, -1);
    TeaVMTool tool = new TeaVMTool();
    tool.setClassPath(Arrays.stream(classPath).map(File::new).toList());
    tool.setMainClass(arguments[0]);
    tool.setTargetDirectory(script.resolveSibling("").toFile());
    tool.setTargetFileName(String.valueOf(script.getFileName()));
    tool.setJsModuleType(JSModuleType.COMMON_JS);
    tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    tool.setObfuscated(true);
    // The runtime counts on the JVM's checks of indices and casts, as when it reads a damaged save.
    tool.setStrict(true);
    tool.generate();
    if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
      TeaVMProblemRenderer.describeProblems(
          tool.getDependencyInfo().getCallGraph(),
          tool.getProblemProvider(),
          new ConsoleTeaVMToolLog(false));
      System.exit(1);
    }
  }
}
