package dev.kiln.assist.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.assist.ProjectCase;
import dev.kiln.assist.reading.OutlineItem;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.CheckedFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class NavigationTest extends ProjectCase {
  @Test
  void leadsToTheDefinitionAndFromThereToThePrototype() {
    assertThat(targets("int f();\nint g() { return @@f(); }\nint f() { return 1; }"))
        .containsExactly("main.cl:3:5", "main.cl:1:5");
    assertThat(targets("int f();\nint @@f() { return 1; }")).startsWith("main.cl:1:5");
  }

  @Test
  void respectsScopes() {
    assertThat(targets("void f(int x) {\n{ int x; }\n@@x; }")).containsExactly("main.cl:1:12");
    assertThat(
            targets(
                "struct A { int n; };\nstruct B { int n; };\nint f(struct B b) { return b.@@n; }"))
        .containsExactly("main.cl:2:16");
    assertThat(targets("void f() { @@get_global_id(0); }")).isEmpty();
  }

  @Test
  void goesThroughMacrosAndComputedIncludes() {
    write(
        "lib.h",
        "#define MAKE(type) type twice_##type(type x) { return 2 * x; }\nMAKE(int)\nint half_of(int x);");
    String head = "#define S(x) #x\n#include S(lib.h)\n";
    assertThat(targets(head.replace("lib.h", "li@@b.h"))).containsExactly("lib.h:1:1");
    assertThat(targets(head + "@@MAKE(long)")).containsExactly("lib.h:1:9");
    assertThat(targets(head + "int f() { return @@twice_int(1); }")).containsExactly("lib.h:2:1");
    assertThat(targets(head + "#define USED @@half_of(2)\nint f() { return USED; }"))
        .containsExactly("lib.h:3:5");
    assertThat(targets(head + "#define UNUSED @@half_of(2)")).containsExactly("lib.h:3:5");
    assertThat(targets(head + "#if 0\n@@half_of(2)\n#endif")).containsExactly("lib.h:3:5");
  }

  @Test
  void marksOccurrencesWithTheirRoles() {
    CheckedFile file = open("#define INC(v) v + 1\nvoid f(int n) {\n@@n = INC(n);\n{ int n; }\n}");
    assertThat(describe(Occurrences.at(file, caret)))
        .containsExactly("main.cl:2:12 DECLARATION", "main.cl:3:1 WRITE", "main.cl:3:9 READ");
  }

  @Test
  void findsReferencesInEveryProgramThatSeesTheDeclaration() {
    write("lib.h", "int shared();");
    write("other.cl", "#include \"lib.h\"\nint shared() { return 0; }\n#if 0\nshared();\n#endif");
    write("unrelated.cl", "int shared(); int g() { return shared(); }");
    CheckedFile file = open("#include \"lib.h\"\nint f() { return @@shared(); } // shared");
    assertThat(describe(References.at(checker, List.of(), file, caret, Cancellation.NEVER)))
        .containsExactly(
            "lib.h:1:5 DECLARATION",
            "main.cl:2:18 READ",
            "other.cl:2:5 DECLARATION",
            "other.cl:4:1 POSSIBLE");
  }

  @Test
  void findsReferencesAmongManyPrograms() {
    for (int i = 0; i < 40; i++) {
      write(
          "k" + i + ".cl", "#include \"lib.h\"\n" + (i % 20 == 7 ? "constant int n = SIZE;" : ""));
    }
    CheckedFile file = open("lib.h", "#define @@SIZE 4");
    assertThat(describe(References.at(checker, List.of(), file, caret, Cancellation.NEVER)))
        .containsExactly("k27.cl:2:18 READ", "k7.cl:2:18 READ", "lib.h:1:9 DECLARATION");
  }

  @Test
  void listsAProjectsSymbolsOnce() {
    write("lib.h", "enum Mode { FAST };\nint helper();");
    write("a.cl", "#include \"lib.h\"\nkernel void a() {}");
    write("b.cl", "#include \"lib.h\"\nint helper() { return 1; }");
    assertThat(ProjectSymbols.under(checker, root, "", Target.generic(), Cancellation.NEVER))
        .extracting(OutlineItem::name)
        .containsExactly("a", "helper", "Mode", "FAST");
  }

  private List<String> targets(String text) {
    return Declarations.at(open(text), caret).stream()
        .flatMap(link -> link.targets().stream())
        .map(this::place)
        .toList();
  }

  private List<String> describe(List<Reference> references) {
    return references.stream().map(each -> place(each.span()) + " " + each.role()).toList();
  }
}
