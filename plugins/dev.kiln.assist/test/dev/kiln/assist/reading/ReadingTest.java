package dev.kiln.assist.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.assist.ProjectCase;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.CheckedFile;
import org.junit.jupiter.api.Test;

class ReadingTest extends ProjectCase {
  @Test
  void outlinesAFileWithItsKernelsMarked() {
    write("lib.h", "int elsewhere();");
    CheckedFile file =
        open(
            """
            #include "lib.h"
            #define KERNEL(name) __kernel void name(global int *p)
            typedef struct { float mass; } Body;
            enum Mode { FAST };
            constant int limit = 4;
            float lift(float x) { return x + ; }
            KERNEL(step) {}
            """);
    assertThat(Outline.of(file))
        .extracting(
            item ->
                item.kind()
                    + " "
                    + item.nameSpan().text()
                    + " "
                    + item.children().size()
                    + " "
                    + item.detail())
        .containsExactly(
            "MACRO KERNEL 0 (name)",
            "STRUCT Body 1 ",
            "ENUM Mode 1 ",
            "PROGRAM_VARIABLE limit 0 constant int",
            "FUNCTION lift 0 (float) : float",
            "KERNEL step 0 (global int *)");
  }

  @Test
  void coloursNamesInARange() {
    CheckedFile file =
        open(
            "#define SHARED __local\nvoid g(int a) {}\n@@void f(SHARED uint *p, global int *q) { g(min(*p, 1u)); }");
    String text = file.source().text();
    assertThat(Highlights.in(file, caret, text.length()))
        .extracting(
            each ->
                (text.substring(each.start(), each.end())
                        + " "
                        + each.kind()
                        + " "
                        + each.addressSpace().spelling())
                    .strip())
        .containsExactly(
            "f FUNCTION",
            "SHARED ADDRESS_SPACE local",
            "uint BUILTIN_TYPE",
            "p PARAMETER local",
            "global ADDRESS_SPACE global",
            "q PARAMETER global",
            "g FUNCTION",
            "min BUILTIN_FUNCTION",
            "p PARAMETER local");
  }

  @Test
  void findsInactiveBranches() {
    assertThat(Highlights.inactiveRegions(open("#if 1\nint a();\n#else\nint b();\n#endif\n")))
        .extracting(span -> span.text().strip())
        .containsExactly("int b();");
  }

  @Test
  void namesTheArgumentsOfLongCalls() {
    CheckedFile file =
        open("void g(int x, int y, int w, int h); void f(int w) { g(1, min(2, 3), w, 4); }");
    assertThat(ParameterHints.in(file, 0, file.source().text().length()))
        .extracting(hint -> hint.name() + ":" + file.source().text().charAt(hint.offset()))
        .containsExactly("x:1", "y:m", "h:4");
  }

  @Test
  void foldsBlocksCommentsMacrosAndBranches() {
    SourceFile file =
        new SourceFile(
            root,
            """
            // One.
            // Two.
            #define A \\
              1
            void f()
            {
            #if A
              if (1) {
            #else
              if (2) {
            #endif
                /* } */
              } else {
              }
            }
            """);
    assertThat(Folding.of(file))
        .extracting(each -> each.kind() + " " + each.firstLine() + "-" + each.lastLine())
        .containsExactly(
            "COMMENT 1-2",
            "MACRO 3-4",
            "BRACES 5-15",
            "CONDITIONAL 7-8",
            "CONDITIONAL 9-10",
            "BRACES 10-12",
            "BRACES 13-14");
  }

  @Test
  void findsTaskTagsOnlyInComments() {
    SourceFile file =
        new SourceFile(root, "\"TODO no\" /* FIXME this */ TODOS // a TODO: that \r\n");
    assertThat(TaskTags.of(file))
        .extracting(task -> task.span().text())
        .containsExactly("FIXME this", "TODO: that");
  }
}
