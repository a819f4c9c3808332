package dev.kiln.run.host;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Hands out identifiers that are as near to the user's names as the language allows. */
final class Names {
  /**
   * Keywords of all three languages, and what the C library and the generated code keep for
   * themselves.
   */
  private static final Set<String> RESERVED =
      Set.copyOf(
          Template.wordsOf(
              """
      alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class compl concept const
      consteval constexpr constinit const_cast continue co_await co_return co_yield decltype default delete do double dynamic_cast else
      enum explicit export extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr
      operator or or_eq private protected public register reinterpret_cast requires restrict return short signed sizeof static
      static_assert static_cast struct switch template this thread_local throw true try typedef typeid typename typeof union unsigned
      using virtual void volatile wchar_t while xor xor_eq abstract assert boolean byte extends final finally implements import
      instanceof interface native null package strictfp super synchronized throws transient yield
      """));

  private static final Set<String> RESERVED_IN_PYTHON =
      Set.copyOf(
          Template.wordsOf(
              """
      False None True and as assert async await break class continue def del elif else except finally for from global if import in is
      lambda nonlocal not or pass raise return try while with yield cl np os sys len print list int float range_
      """));

  private static final Set<String> USED_BY_THE_PROGRAM =
      Set.copyOf(
          Template.wordsOf(
              """
      i args argc argv folder context queue program mismatches build choose_device chooseDevice launch kernel range file table within
      defines held main check fail allocate memset chdir puts printf snprintf errno stdin stdout stderr linux unix size_t EOF NAN INFINITY BUFSIZ
      sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log10 log1p sqrt cbrt pow hypot fabs floor ceil rint copysign fmod
      Byte Arrays L_tmpnam P_tmpdir
      """));

  /** The macros of OpenCL's and C's headers. */
  private static final Pattern MACRO =
      Pattern.compile(
          "(CL|cl|M|FP|SEEK|EXIT|STD[A-Z]+)_.*|cl[A-Z].*|(RAND|FILENAME|FOPEN|TMP|U?INT\\w*|SIZE)_M(AX|IN)|_[_A-Z].*");

  private final Set<String> taken = new HashSet<>(USED_BY_THE_PROGRAM);

  Names(HostLanguage language, Set<String> reserved) {
    taken.addAll(language == HostLanguage.PYTHON ? RESERVED_IN_PYTHON : RESERVED);
    taken.addAll(reserved);
  }

  private Names(Set<String> outer) {
    taken.addAll(outer);
  }

  /**
   * A scope of its own, such as a function's or a struct's, that avoids the names given out so far.
   */
  Names nested() {
    return new Names(taken);
  }

  String fresh(String wanted) {
    String plain = wanted.replaceAll("\\W", "_");
    String base =
        plain.matches("_*|\\d.*") || MACRO.matcher(plain).matches() ? "my_" + plain : plain;
    String name = base;
    for (int attempt = 1; !taken.add(name); attempt++) {
      name = base + "_" + (attempt == 1 ? "" : String.valueOf(attempt));
    }
    return name;
  }
}
