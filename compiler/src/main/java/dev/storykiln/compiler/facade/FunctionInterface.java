package dev.storykiln.compiler.facade;

import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes the part of a facade by which a missing function of the game is a compile error. */
final class FunctionInterface {
  private static final String MEMBERS =
      """

        /** The functions that the story asks of the game. */
        @@Mark@
        public interface @Type@ {
      @methods@  }

        /**
         * Binds each of the functions as an action.
         *
         * @param functions the game's
         * @return a new setup, for starting and restoring
         */
        @java.lang.SuppressWarnings({"unchecked", "cast"})
        public static dev.storykiln.runtime.Setup setup(@Type@ functions) {
          dev.storykiln.runtime.Setup setup = new dev.storykiln.runtime.Setup();
      @bindings@    return setup;
        }
      """;

  private static final Map<String, String> PRIMITIVES =
      Map.of(
          "java.lang.Long",
          "long",
          "java.lang.Integer",
          "int",
          "java.lang.Boolean",
          "boolean",
          "java.lang.Float",
          "float");

  private final JavaNames methodNames = new JavaNames();
  private final StringBuilder methods = new StringBuilder();
  private final StringBuilder bindings = new StringBuilder();

  private FunctionInterface() {}

  static String source(StoryIr story, String className) {
    FunctionInterface writer = new FunctionInterface();
    story.externalFunctions().stream()
        .filter(function -> function.name().length() <= Constants.LONGEST_NAME)
        .sorted(Comparator.comparing(ExternalFunction::name))
        .forEachOrdered(writer::add);
    return MEMBERS
        .replace("@Mark@", GeneratedMark.NAME)
        .replace("@Type@", Facade.memberName("Functions", className))
        .replace("@methods@", writer.methods)
        .replace("@bindings@", writer.bindings);
  }

  private void add(ExternalFunction function) {
    String method = Facade.ascii(methodNames.memberName(function.name()));
    Set<ValueType> results = function.resultTypes();
    String result = results.equals(Set.of(ValueType.NOTHING)) ? "void" : javaType(results);
    JavaNames names = new JavaNames();
    String play = names.memberName("play");
    List<String> parameters = new ArrayList<>(List.of("dev.storykiln.runtime.Playthrough " + play));
    List<String> arguments = new ArrayList<>(List.of("arguments.playthrough()"));
    methods.append("    /**\n     * Function of the game.\n     *\n");
    methods.append("     * @param ").append(play).append(" the game that calls\n");
    for (int i = 0; i < function.parameters().size(); i++) {
      String name = Facade.ascii(names.memberName(function.parameters().get(i)));
      String type = javaType(function.parameterTypes().get(i));
      methods.append("     * @param ").append(name).append(" from the story\n");
      parameters.add(type + " " + name);
      arguments.add("(" + type + ") arguments.get(" + i + ")");
    }
    methods.append(result.equals("void") ? "" : "     * @return the answer\n").append("     */\n");
    methods.append("    %s %s(%s);\n".formatted(result, method, String.join(", ", parameters)));
    String call = "functions." + method + "(" + String.join(", ", arguments) + ")";
    bindings.append(
        "    setup.action(%s, arguments -> %s);\n"
            .formatted(
                Constants.literal(function.name()),
                result.equals("void") ? "{ " + call + "; return null; }" : call));
  }

  private static String javaType(Set<ValueType> types) {
    String boxed = Constants.javaType(types);
    return PRIMITIVES.getOrDefault(boxed, boxed);
  }
}
