package dev.kiln.lang.lexer;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;

/** OpenCL C's keywords, each in the one spelling that the grammar uses. */
public final class Keywords {
  public static final Set<String> ADDRESS_SPACES = words("global local constant private generic");
  public static final Set<String> ACCESS_QUALIFIERS = words("read_only write_only read_write");
  public static final Set<String> TYPES =
      words("void bool char short int long half float double signed unsigned");

  /** The rest of those that people write. {@code pipe} is a keyword from OpenCL C 2.0 on. */
  public static final Set<String> OTHERS =
      words(
          "kernel pipe const volatile restrict typedef extern static auto register inline struct"
              + " union enum if else switch case default while do for goto continue break return"
              + " sizeof vec_step true false __attribute__ __typeof__ __asm__ _Alignof _Alignas"
              + " _Static_assert _Generic");

  /** Built-in functions that take a type, and so are part of the grammar. */
  public static final Set<String> BUILTIN_FORMS =
      words(
          "__builtin_astype __builtin_convertvector __builtin_offsetof"
              + " __builtin_types_compatible_p");

  private static final Map<String, String> OTHER_SPELLINGS =
      Map.ofEntries(
          entry("__global", "global"),
          entry("__local", "local"),
          entry("__constant", "constant"),
          entry("__private", "private"),
          entry("__generic", "generic"),
          entry("__read_only", "read_only"),
          entry("__write_only", "write_only"),
          entry("__read_write", "read_write"),
          entry("__kernel", "kernel"),
          entry("__const", "const"),
          entry("__const__", "const"),
          entry("__volatile", "volatile"),
          entry("__volatile__", "volatile"),
          entry("__restrict", "restrict"),
          entry("__restrict__", "restrict"),
          entry("__inline", "inline"),
          entry("__inline__", "inline"),
          entry("__signed", "signed"),
          entry("__signed__", "signed"),
          entry("_Bool", "bool"),
          entry("__fp16", "half"),
          entry("__attribute", "__attribute__"),
          entry("__typeof", "__typeof__"),
          entry("__asm", "__asm__"),
          entry("__alignof", "_Alignof"),
          entry("__alignof__", "_Alignof"));

  private Keywords() {}

  /** The grammar's spelling of a keyword: {@code global} for {@code __global}. */
  public static String canonical(String word) {
    return OTHER_SPELLINGS.getOrDefault(word, word);
  }

  public static Set<String> otherSpellings() {
    return OTHER_SPELLINGS.keySet();
  }

  public static boolean isKeyword(String word) {
    String keyword = canonical(word);
    return OTHERS.contains(keyword)
        || TYPES.contains(keyword)
        || ADDRESS_SPACES.contains(keyword)
        || ACCESS_QUALIFIERS.contains(keyword);
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
