package dev.kiln.assist.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.assist.Edits;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.ProjectFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatterTest {
  private static final Style TWO_SPACES = new Style(2, false);

  @Test
  void opensUpAKernelWrittenOnOneLine() {
    assertThat(
            format(
                "kernel void k(global float*a,int n){int i=get_global_id (0);if(i<n){a[i]*=-2;n--;}else return;}"))
        .isEqualTo(
            """
            kernel void k(global float *a, int n) {
              int i = get_global_id(0);
              if (i < n) {
                a[i] *= -2;
                n--;
              } else return;
            }""");
  }

  @Test
  void restoresIndentation() {
    String good =
        """
        typedef struct {
          float4 position;
          Node *next;
        } Particle;

        constant int table[2][2] = {
          {1,   2},
          {300, 4},
        };

        __attribute__((always_inline))
        float
        pick(Particle *p, int mode,
             float scale)
        {
          /*
           * A comment.
           */
          for (int i = 0; i < 4; i++)
            if (mode)
              scale *= (float)i;
            else if (scale > 1 &&
                     scale < 2) {
              scale = -scale;
            } else
              do
                scale--;
              while (scale > 0);
          UNROLL(4)
          switch (mode) {
            case 1: scale = 1; break;
            case 2: {
              break;
            }
            default:
              scale = mode ? scale * 2 :
                      *(float *)&mode;
          }
        #ifdef WIDE
          if (mode > 1) {
        #else
          if (mode) {
        #endif
            return fma(
                scale, scale, p->position.x);
          }
          return 0;
        }
        """;
    assertThat(format(good)).isEqualTo(good);
    assertThat(format(good.replaceAll("(?m)^ +(?=[^ *])", "").replace("   *", " *")))
        .isEqualTo(good);
  }

  @Test
  void spacesOperatorsByTheirRole() {
    assertThat(format("void f() { x=a*b- -c+ ++d- (T)*e&~g[ i ++ ]; }"))
        .isEqualTo("void f() { x = a * b - -c + ++d - (T)*e & ~g[i++]; }");
    assertThat(format("void f() { x = - -a + 1 .x; }")).isEqualTo("void f() { x = - -a + 1 .x; }");
  }

  @Test
  void leavesWhatIsNotCode() {
    String text =
        "#define  F(x)  #x+1\n  #  include <a/b.h>\n#if 0\nit's  prose {\n#endif\nconstant char *s = F(a+b);\n";
    assertThat(format(text)).isEqualTo(text);
  }

  @Test
  void keepsLineEndsAndUsesTabsIfAsked() {
    SourceFile file = source("void f() {  \r\nint a;int b;\r\n}\r\n");
    assertThat(Edits.apply(file.text(), Formatter.format(file, new Style(8, true))))
        .isEqualTo("void f() {\r\n\tint a;\r\n\tint b;\r\n}\r\n");
  }

  @Test
  void aSelectionFitsTheLinesAroundIt() {
    String text = "void f() {\n     if(a){  \nb=1;\n}\nc=2;\n}";
    int start = text.indexOf("b=1");
    assertThat(Edits.apply(text, Formatter.format(source(text), start, start + 1, TWO_SPACES)))
        .isEqualTo(text.replace("b=1", "       b = 1"));
  }

  @Test
  void randomTokensAreKeptAndSettleAtOnce() {
    String[] parts =
        ("{ } ( ) [ ] ; ; , . ... ? : = * & - -- + / < % # ## if else for do while case default struct enum"
                + " return int a b F 1 1e 0xe 'c' \"s\" ' @ \\ /*c*/ /*\n*/ //c\n \n \n \n\t \\\n \n#if \n#else\n \n#endif\n")
            .split(" ", -1);
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text = new StringBuilder();
      for (int i = random.nextInt(25); i >= 0; i--) {
        text.append(parts[random.nextInt(parts.length)]).append(" ".repeat(random.nextInt(3)));
      }
      assertSafe(text.toString(), text.toString());
    }
  }

  @Test
  void theExamplesAreKeptAndSettleAtOnce() throws IOException {
    assertSafeUnder(Path.of("../../kernels"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"darktable", "piglit"})
  void realKernelsAreKeptAndSettleAtOnce(String set) throws IOException {
    Path folder = Path.of(System.getProperty("user.home"), ".cache", "kiln-corpus", set);
    Assumptions.assumeTrue(Files.isDirectory(folder), folder + " is absent");
    assertSafeUnder(folder);
  }

  private static void assertSafeUnder(Path folder) throws IOException {
    List<Path> files =
        ProjectFiles.under(folder, file -> file.toString().matches(".*\\.(cl|h|inc)"));
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      assertSafe(file.toString(), Sources.disk().read(file).text());
    }
  }

  private static void assertSafe(String name, String text) {
    String once = format(text);
    assertThat(meaning(once)).as("the tokens of %s", name).isEqualTo(meaning(text));
    assertThat(once.replaceAll("\\s", ""))
        .as("the text of %s", name)
        .isEqualTo(text.replaceAll("\\s", ""));
    assertThat(format(once)).as("a second run on %s", name).isEqualTo(once);
  }

  /** The tokens, and which of them are in directives. */
  private static List<String> meaning(String text) {
    return Lexer.tokenize(text).stream()
        .filter(token -> !token.kind().isComment())
        .map(token -> (token.inDirective() ? "#" : "") + token.text())
        .toList();
  }

  private static String format(String text) {
    return Edits.apply(text, Formatter.format(source(text), TWO_SPACES));
  }

  private static SourceFile source(String text) {
    return new SourceFile(Path.of("test.cl"), text);
  }
}
