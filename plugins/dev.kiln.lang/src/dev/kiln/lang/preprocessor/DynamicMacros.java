package dev.kiln.lang.preprocessor;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.TokenKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The macros whose value the preprocessor works out at each use. */
final class DynamicMacros {
  static final Map<String, Macro> ALL = new HashMap<>();

  private static final Set<String> ATTRIBUTES =
      Set.of(
          ("aligned always_inline annotate cold const convergent deprecated endian ext_vector_type"
                  + " fallthrough flatten format hot intel_reqd_sub_group_size may_alias noduplicate"
                  + " noinline nonnull noreturn nosvm nothrow opencl_unroll_hint optnone"
                  + " overloadable packed pure reqd_work_group_size unavailable unused used"
                  + " vec_type_hint vector_size visibility warn_unused_result weak"
                  + " work_group_size_hint")
              .split(" "));
  private static final Set<String> EXTENSIONS =
      Set.of("c_alignas", "c_alignof", "c_generic_selections", "c_static_assert");

  static {
    for (String name :
        List.of(
            "__FILE__",
            "__FILE_NAME__",
            "__BASE_FILE__",
            "__LINE__",
            "__COUNTER__",
            "__INCLUDE_LEVEL__",
            "__DATE__",
            "__TIME__",
            "__TIMESTAMP__")) {
      ALL.put(name, Macro.dynamic(name, false));
    }
    for (String name :
        List.of(
            "_Pragma",
            "__has_include",
            "__has_include_next",
            "__has_builtin",
            "__has_attribute",
            "__has_c_attribute",
            "__has_declspec_attribute",
            "__has_feature",
            "__has_extension",
            "__has_warning",
            "__is_identifier")) {
      ALL.put(name, Macro.dynamic(name, true));
    }
  }

  private DynamicMacros() {}

  static List<Token> expand(Expander expander, Recorder recorder, Token name, Arguments arguments) {
    if (arguments.values().isEmpty()) {
      return List.of(valueOf(recorder, name));
    }
    List<Token> argument = arguments.values().get(0);
    if (name.is("_Pragma")) {
      new Pragmas(recorder).obeyOperator(name, expander.expandArgument(argument));
      return List.of();
    }
    String word = argument.isEmpty() ? "" : argument.get(0).text;
    boolean holds =
        switch (name.text) {
          case "__has_include", "__has_include_next" ->
              new Includes(recorder).exists(name, argument);
          case "__has_builtin" ->
              word.startsWith("__builtin_")
                  && (Builtins.isKnownFunction(word) || Keywords.BUILTIN_FORMS.contains(word));
          case "__has_attribute" -> ATTRIBUTES.contains(word.replaceAll("^__(.*)__$", "$1"));
          case "__has_feature" -> word.equals("attribute_overloadable");
          case "__has_extension" ->
              word.equals("attribute_overloadable") || EXTENSIONS.contains(word);
          case "__is_identifier" -> !Keywords.isKeyword(word);
          default -> false;
        };
    return List.of(number(name, holds ? 1 : 0));
  }

  private static Token valueOf(Recorder recorder, Token name) {
    State state = recorder.state;
    String file = state.input().presumedName;
    recorder.usesPlace |= name.text.startsWith("__FILE");
    recorder.reusable &= !name.is("__COUNTER__") && !name.is("__INCLUDE_LEVEL__");
    recorder.reusable &= !name.is("__BASE_FILE__");
    // The date and time have the right length only, since an analysis must not depend on a clock.
    return switch (name.text) {
      case "__LINE__" -> number(name, recorder.presumedLineOf(name.lastWritten()));
      case "__COUNTER__" -> number(name, state.counter++);
      case "__INCLUDE_LEVEL__" -> number(name, state.includeLevel());
      case "__FILE__" -> string(name, file);
      case "__FILE_NAME__" -> string(name, file.replaceAll("^.*[/\\\\]", ""));
      case "__BASE_FILE__" -> string(name, state.inputs.getLast().presumedName);
      case "__DATE__" -> string(name, "??? ?? ????");
      case "__TIME__" -> string(name, "??:??:??");
      default -> string(name, "??? ??? ?? ??:??:?? ????");
    };
  }

  private static Token number(Token name, int value) {
    return name.replacedBy(TokenKind.NUMBER, Integer.toString(value));
  }

  private static Token string(Token name, String value) {
    return name.replacedBy(TokenKind.STRING, '"' + Substitution.escape(value) + '"');
  }
}
