package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Formats;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.tools.files.Resources;
import java.util.List;
import java.util.ServiceConfigurationError;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command, and turns whatever goes wrong into a message and an exit code. */
public final class Main {
  private static final List<String> COMMANDS =
      List.of("compile", "play", "test", "check", "serve", "export", "map", "extract", "init");

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(Terminal.standard(), arguments));
  }

  private static Object command(String name, Terminal terminal) {
    return switch (name) {
      case "compile" -> new CompileCommand(terminal);
      case "play" -> new PlayCommand(terminal);
      case "test" -> new TestCommand(terminal);
      case "check" -> new CheckCommand(terminal);
      case "serve" -> new ServeCommand(terminal);
      case "export" -> new ExportCommand(terminal);
      case "map" -> new MapCommand(terminal);
      case "extract" -> new ExtractCommand(terminal);
      case "init" -> new InitCommand(terminal);
      default -> throw new IllegalArgumentException(name);
    };
  }

  static int run(Terminal terminal, String... arguments) {
    try {
      CommandLine parser = parser(terminal, arguments);
      ParseResult call = parser.parseArgs(arguments);
      if (call.isVersionHelpRequested()) {
        terminal.print("Storykiln " + Resources.version() + "\n");
      } else if (call.hasSubcommand() || call.isUsageHelpRequested()) {
        return new CommandLine.RunLast().execute(call);
      } else {
        parser.usage(terminal.err());
        return CommandException.WRONG_CALL;
      }
      return 0;
    } catch (ParameterException e) {
      terminal.tell("error: " + e.getMessage());
      if (arguments.length > 0 && isStoryInPlaceOfCommand(arguments[0])) {
        terminal.tell("To play it: storykiln play " + arguments[0]);
      } else {
        UnmatchedArgumentException.printSuggestions(e, terminal.err());
      }
      terminal.tell("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
      mentionLocale(terminal, arguments);
      return CommandException.WRONG_CALL;
    } catch (RuntimeException | Error e) {
      CommandException failure =
          explain(e instanceof ExecutionException && e.getCause() != null ? e.getCause() : e);
      terminal.tell("error: " + failure.getMessage());
      mentionLocale(terminal, arguments);
      return failure.exitCode;
    }
  }

  private static boolean isStoryInPlaceOfCommand(String first) {
    return Formats.extensions().contains(FileNames.extension(first));
  }

  /** Java has replaced the bytes that it could not decode before any of our code runs. */
  private static void mentionLocale(Terminal terminal, String... arguments) {
    if ((System.getProperty("user.dir") + String.join("", arguments)).contains("\uFFFD")) {
      terminal.tell(
          "note: this locale cannot spell an argument or the current folder; try LC_ALL=C.UTF-8");
    }
  }

  private static CommandException explain(Throwable thrown) {
    if (thrown instanceof CommandException failure) {
      return failure;
    }
    if (thrown instanceof StoryException) {
      return CommandException.story(String.valueOf(thrown.getMessage()));
    }
    if (thrown instanceof OutOfMemoryError) {
      return CommandException.story("out of memory; give Java more, as with STORYKILN_OPTS=-Xmx4g");
    }
    if (thrown instanceof LinkageError || thrown instanceof ServiceConfigurationError) {
      return CommandException.story("a jar is damaged or incomplete: " + thrown.getMessage());
    }
    StackTraceElement[] trace = thrown.getStackTrace();
    return CommandException.story(
        "this is a fault in Storykiln: " + thrown + (trace.length > 0 ? " in " + trace[0] : ""));
  }

  private static CommandLine parser(Terminal terminal, String... arguments) {
    // Each of picocli's converters loads its type, and no option is a date or a database.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    CommandSpec root = withHelp(CommandSpec.create().name("storykiln"));
    root.usageMessage().description("Compiles and plays interactive stories.");
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    // Reading a command's annotations is slow, so the others are read only to be listed.
    boolean named = arguments.length > 0 && COMMANDS.contains(arguments[0]);
    for (String name : named ? List.of(arguments[0]) : COMMANDS) {
      root.addSubcommand(name, withHelp(CommandSpec.forAnnotatedObject(command(name, terminal))));
    }
    return new CommandLine(root)
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setColorScheme(Help.defaultColorScheme(terminal.colour() ? Help.Ansi.ON : Help.Ansi.OFF))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false);
  }

  private static CommandSpec withHelp(CommandSpec command) {
    command.usageMessage().sortOptions(false).sortSynopsis(false);
    return command.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
  }
}
