package dev.kiln.lang.parser;

import static java.util.Map.entry;

import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.tree.Finding;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Recognises the C++ and CUDA that does not parse, and says what to write instead. */
final class ForeignSyntax {
  private static final String CXX = "cxx-syntax";
  private static final String CUDA = "cuda-syntax";

  private static final Map<String, String> CUDA_WORDS =
      Map.of(
          "__global__", "kernel",
          "__device__", "",
          "__host__", "",
          "__shared__", "local",
          "__constant__", "constant",
          "__forceinline__", "inline");

  private static final String CAST =
      "OpenCL C has no C++ casts; write (type)value, convert_type(value) or as_type(value)";
  private static final Map<String, String> CXX_WORDS =
      Map.ofEntries(
          entry(
              "template", "OpenCL C has no templates; write a function for each type, or a macro"),
          entry("namespace", "OpenCL C has no namespaces; give the names a common prefix"),
          entry("using", "OpenCL C has no 'using'; name a type with typedef"),
          entry(
              "class",
              "OpenCL C has no classes; write a struct, and functions that take a pointer to it"),
          entry("operator", "OpenCL C has no operator overloading; write a function with a name"),
          entry("constexpr", "OpenCL C has no 'constexpr'; write 'const', an enum or a macro"),
          entry("new", "OpenCL C cannot allocate memory; use an array, or pass a buffer"),
          entry("static_cast", CAST),
          entry("reinterpret_cast", CAST),
          entry("const_cast", CAST));

  private ForeignSyntax() {}

  /** Whether leaving out the one word would make it OpenCL C. */
  static boolean isOneWord(View view, int at) {
    return CUDA_WORDS.containsKey(view.text(at)) || view.text(at).equals("constexpr");
  }

  static @Nullable Finding find(View view, Surroundings around) {
    for (int at = Math.max(around.start(), around.at() - 3); at <= around.at(); at++) {
      Finding found = findAt(view, at);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable Finding findAt(View view, int at) {
    String word = view.text(at);
    int token = view.index(at);
    String instead = CUDA_WORDS.get(word);
    if (instead != null) {
      String advice = instead.isEmpty() ? "OpenCL C needs nothing here" : "write '" + instead + "'";
      return Finding.of(CUDA, Severity.ERROR, "'" + word + "' is CUDA; " + advice, token, token)
          .withRemedy(
              instead.isEmpty() ? "Remove '" + word + "'" : "Change to '" + instead + "'",
              instead.isEmpty()
                  ? Finding.Edit.remove(token, token)
                  : Finding.Edit.replace(token, token, instead));
    }
    String message = CXX_WORDS.get(word);
    boolean isUsedAsKeyword =
        view.is(at + 1, "<")
            || word.equals("operator")
            || (!view.isFirstOnLine(at + 1) && view.text(at + 1).matches("[A-Za-z_]\\w*|\\{"));
    if (message != null && isUsedAsKeyword) {
      return Finding.of(CXX, Severity.ERROR, message, token, token);
    } else if (word.equals("<<") && view.is(at + 1, "<")) {
      message = "'<<<' launches a kernel in CUDA; in OpenCL the host enqueues it";
      return Finding.of(CUDA, Severity.ERROR, message, token, view.index(at + 1));
    } else if (word.equals(":") && view.is(at + 1, ":")) {
      message = "OpenCL C has no '::'; write the plain name";
      return Finding.of(CXX, Severity.ERROR, message, token, view.index(at + 1));
    } else if (word.equals("extern") && view.text(at + 1).equals("\"C\"")) {
      message = "OpenCL C has no 'extern \"C\"'; leave it out";
      return Finding.of(CXX, Severity.ERROR, message, token, view.index(at + 1));
    }
    return null;
  }
}
