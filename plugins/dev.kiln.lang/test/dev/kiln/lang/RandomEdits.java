package dev.kiln.lang;

import java.util.List;
import java.util.Random;

/** Seeded edits of the kinds that people make, and of kinds that nobody would. */
final class RandomEdits {
  private static final List<String> PIECES =
      List.of(
          "{",
          "}",
          "(",
          ")",
          "[",
          "]",
          ";",
          ",",
          ".",
          "*",
          "=",
          ":",
          "?",
          "^",
          "#",
          "##",
          "\\",
          "\n",
          "\r\n",
          "\\\n",
          " ",
          "/*",
          "*/",
          "//",
          "\"",
          "'",
          "??/",
          "<%",
          "@",
          "\u00e9",
          "...",
          "1",
          "0x",
          "1.0f",
          "x",
          "id",
          "Body",
          "GROUP",
          "MIX",
          "MIX(",
          "NAMED(",
          "int ",
          "float4",
          "typedef ",
          "struct ",
          "enum ",
          "kernel ",
          "global ",
          "half ",
          "if (",
          "else ",
          "for (",
          "do ",
          "case 1:",
          "return ",
          "sizeof",
          "__attribute__((",
          "template<",
          "__LINE__",
          "__COUNTER__",
          "_Pragma(\"once\")",
          "__VA_ARGS__",
          "__VA_OPT__(",
          "defined",
          "\n#if 0\n",
          "\n#if ",
          "\n#ifdef GROUP\n",
          "\n#else\n",
          "\n#elif 1\n",
          "\n#endif\n",
          "\n#define ",
          "\n#define GROUP 8\n",
          "\n#undef GROUP\n",
          "\n#define x y\n",
          "\n#define V(...) f(0, ## __VA_ARGS__)\n",
          "V(",
          "\n#include \"shared.h\"\n",
          "\n#include \"body.h\"\n",
          "\n#include ",
          "\n#pragma once\n",
          "\n#pragma unroll\n",
          "\n#pragma unroll GROUP / x\n",
          "__label__ x;",
          "\n#line 7\n",
          "\n#pragma pack(1)\n",
          "\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n",
          "\ntypedef int x;\n",
          "\ntypedef float Body;\n",
          "\nvoid extra(void) {}\n",
          "int lane;");

  private final Random random;

  RandomEdits(long seed) {
    random = new Random(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  String edit(String text) {
    int start = below(text.length() + 1);
    if (random.nextBoolean()) {
      start = text.lastIndexOf('\n', start - 1) + 1;
    }
    int end =
        Math.min(text.length(), start + (below(3) == 0 ? below(below(4) == 0 ? 80 : 4) + 1 : 0));
    int from = below(text.length() + 1);
    String inserted =
        switch (below(6)) {
          case 0 -> "";
          case 1 -> text.substring(from, Math.min(text.length(), from + below(60)));
          default -> PIECES.get(below(PIECES.size()));
        };
    return text.substring(0, start) + inserted + text.substring(end);
  }

  String soup() {
    StringBuilder text = new StringBuilder();
    for (int left = below(40); left > 0; left--) {
      text.append(PIECES.get(below(PIECES.size()))).append(random.nextBoolean() ? " " : "");
    }
    return text.toString();
  }
}
