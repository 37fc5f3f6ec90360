package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import java.util.function.Function;

/** The {@linkplain Diagnostic#code codes} of the faults that Happening has exit codes for. */
public final class FaultCodes {

  public static final String NOT_A_ZIP = "not-a-zip";
  public static final String BAD_CHARACTERS = "bad-characters";
  public static final String NO_MAIN_SCRIPT = "no-main-script";

  private FaultCodes() {}

  /** Runs some work, and gives the code to every error that it reports. */
  static <T> T applying(String code, Diagnostics diagnostics, Function<Diagnostics, T> work) {
    Diagnostics own = new Diagnostics();
    T result = work.apply(own);
    for (Diagnostic fault : own.sorted()) {
      diagnostics.add(fault.isError() ? fault.withCode(code) : fault);
    }
    return result;
  }
}
