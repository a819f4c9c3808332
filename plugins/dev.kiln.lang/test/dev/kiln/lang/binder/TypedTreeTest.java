package dev.kiln.lang.binder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Carets;
import dev.kiln.lang.symbols.Constant;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.NameIndex;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class TypedTreeTest {
  @Test
  void implicitConversionsAreNodes() {
    List<String> conversions = new ArrayList<>();
    for (Node node : nodesOf("float4 f(float4 v, char c) { return v * (c + 1u); }")) {
      if (node instanceof Expr.Conversion conversion) {
        conversions.add(
            conversion.operand().type().bare().spelling() + " to " + conversion.type().spelling());
      }
    }
    assertThat(conversions).containsExactly("uint to float4", "char to uint");
  }

  @Test
  void aLongSumNeedsNoDeepStack() {
    Analysis analysis = analyze("constant int sum = " + "1 + ".repeat(50_000) + "1;");
    assertThat(analysis.hasErrors()).isFalse();
    assertThat(analysis.scope().symbol("sum"))
        .isInstanceOfSatisfying(
            VariableSymbol.class,
            sum -> assertThat(sum.value()).isEqualTo(new Constant.Integral(50_001)));
  }

  @Test
  void editingABodyKeepsTheFunctionsSymbol() {
    Symbol before = analyze("int f(int x) { return x; }").scope().symbol("f");
    assertThat(analyze("int f(int x) { return x + 1; }").scope().symbol("f")).isEqualTo(before);
    assertThat(analyze("int f(long x) { return x; }").scope().symbol("f")).isNotEqualTo(before);
  }

  @Test
  void aDeclarationStaysValidUntilSomethingThatItReadChanges() {
    FileScope.Footprint user =
        analyze("typedef int T; T f(T x);").declarations().get(1).bound().footprint();
    assertThat(analyze("typedef int T; void other(void);").scope().agreesWith(user)).isTrue();
    assertThat(analyze("typedef long T;").scope().agreesWith(user)).isFalse();
    assertThat(analyze("typedef int T; void f(void);").scope().agreesWith(user)).isFalse();
  }

  @Test
  void namesAreFoundByPositionAndScope() {
    PlacedDeclaration function =
        analyze("int f(int x) { { int x = 1; x++; } return x; }").declarations().get(0);
    NameIndex names = function.bound().names();
    Symbol parameter = Objects.requireNonNull(names.symbolAt(4));
    assertThat(names.tokensOf(parameter)).containsExactly(4, 18);
    assertThat(names.declarationOf(Objects.requireNonNull(names.symbolAt(13)))).isEqualTo(9);
    assertThat(names.localsAt(13)).containsExactly(names.symbolAt(9), parameter);
    assertThat(names.localsAt(18)).containsExactly(parameter);
  }

  @Test
  void typesAreSpelledAsTheyAreDeclared() {
    Analysis analysis =
        analyze(
            "typedef struct { int i; } S; constant S (*constant rows)[4] = 0; constant char s[] = \"ab\";");
    assertThat(analysis.scope().symbols())
        .filteredOn(VariableSymbol.class::isInstance)
        .extracting(symbol -> symbol.type().declare(symbol.name()))
        .containsExactlyInAnyOrder("constant S (*constant rows)[4]", "constant char s[3]");
  }

  @Test
  void aLoneExpressionSeesItsVariablesAndTheBuiltins() {
    Map<String, Type> variables = Map.of("n", ScalarType.UINT);
    assertThat(
            LoneExpression.bind("sqrt((float)n)", variables, Target.generic()).expression().type())
        .isEqualTo(ScalarType.FLOAT);
    assertThat(LoneExpression.bind("n + m", variables, Target.generic()).diagnostics())
        .extracting(error -> error.span().start())
        .containsExactly(4);
  }

  private static Analysis analyze(String source) {
    return Carets.analyze(Target.generic(), source);
  }

  private static List<Node> nodesOf(String source) {
    List<Node> nodes = new ArrayList<>();
    analyze(source).declarations().get(0).bound().declarations().get(0).walk(nodes::add);
    return nodes;
  }
}
