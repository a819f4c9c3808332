package dev.kiln.lang.parser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.preprocessor.Snippets;
import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.xtext.ast.BinaryExpression;
import dev.kiln.lang.xtext.ast.Node;
import dev.kiln.lang.xtext.parser.antlr.internal.InternalOpenClLexer;
import dev.kiln.lang.xtext.parser.antlr.internal.InternalOpenClParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.RecognitionException;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.antlr.AntlrTokenToStringConverter;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.junit.jupiter.api.Test;

/** The fast parser leans on the shape of generated code, so it is held against Xtext's own. */
class StockParserTest {
  /** Operators come tightest first, since the stock parser knows no precedence. */
  private static final String SOURCE =
      """
      typedef struct __attribute__((packed)) S { int a : 2, *b[3]; union { float f; }; } Alias;
      enum E { A, B = 2, }; _Static_assert(1, "a" "b"); ;
      kernel void f(global const float4 *restrict p, int n = 1, int (*g)(uint, ...)) {
        uint i = 0, t[] = { [0 ... 1] = 1, { .a = 'c' } };
        for (int k = 0; k < n; k++) if (k) continue; else { break; }
        switch (n) { case 1: default: goto out; }
        do i += n * 2 + 1 < 3 && true ? p->x : (float4)(1, 2).y; while (!i--);
        __attribute__((opencl_unroll_hint(2))) while (sizeof(uint) > sizeof i) g(t[1], ({ 1; }));
        int (^b)(int) = ^(int x) { return _Generic(x, int: 1, default: 2); };
        out: __asm__ volatile("nop" : "=r"(i) : "r"(n) : "memory");
      }
      """;

  @Test
  void bothBuildTheSameTree() throws RecognitionException {
    Tokens tokens = tokensOf(SOURCE);
    Set<String> types = Set.of("uint", "float4");
    Syntax fast = Parser.parse(tokens, Version.CL2_0, types::contains, Cancellation.NEVER);
    IParseResult stock = parseWithNodeModel(SOURCE.replaceAll("\\b(uint|float4)\\b", "@$1"));
    assertThat(fast.errors()).isEmpty();
    assertThat(stock.getSyntaxErrors()).extracting(INode::getSyntaxErrorMessage).isEmpty();
    assertThat(describe(fast.trees()))
        .isEqualTo(describe(stock.getRootASTElement().eContents()).replace("@", ""));
  }

  @Test
  void precedenceShapesTheTreeAndItsRanges() {
    ParsedExpression parsed = ParsedExpression.of("a || b + c * d - e < f && g", name -> false);
    List<String> operations = new ArrayList<>();
    parsed
        .expression()
        .eAllContents()
        .forEachRemaining(
            child -> {
              if (child instanceof BinaryExpression node) {
                operations.add(
                    parsed.tokens().span(node.getFirstToken(), node.getLastToken()).text());
              }
            });
    assertThat(operations)
        .containsExactly(
            "b + c * d - e < f && g", "b + c * d - e < f", "b + c * d - e", "b + c * d", "c * d");
  }

  /** Xtext's own lexer, token stream, node model and element factory, wired without Guice. */
  private static IParseResult parseWithNodeModel(String text) throws RecognitionException {
    Map<Integer, String> names = new HashMap<>();
    for (String name : InternalOpenClParser.tokenNames) {
      names.put(names.size(), name);
    }
    XtextTokenStream stream =
        new XtextTokenStream(new InternalOpenClLexer(new ANTLRStringStream(text)), () -> names);
    stream.setInitialHiddenTokens("RULE_WHITE_SPACE");
    InternalOpenClParser parser =
        new InternalOpenClParser(stream, GrammarLoader.load()) {
          @Override
          protected Map<String, AbstractRule> createAllRules(Grammar grammar) {
            return grammar.getRules().stream()
                .collect(Collectors.toMap(AbstractRule::getName, rule -> rule));
          }
        };
    DefaultEcoreElementFactory factory =
        new DefaultEcoreElementFactory() {
          @Override
          protected Object getTokenAsStringIfPossible(Object value) {
            return new AntlrTokenToStringConverter().getTokenAsStringIfPossible(value);
          }
        };
    factory.setConverterService(
        new IValueConverterService() {
          @Override
          public Object toValue(String token, String rule, INode node) {
            return token;
          }

          @Override
          public String toString(Object value, String rule) {
            return value.toString();
          }
        });
    parser.setSemanticModelBuilder(factory);
    parser.setNodeModelBuilder(new NodeModelBuilder());
    parser.setTokenTypeMap(names);
    parser.setSyntaxErrorProvider(new SyntaxErrorMessageProvider());
    return parser.parse();
  }

  private static Tokens tokensOf(String text) {
    return Snippets.tokensOf(new SourceFile(Path.of("a.cl"), text)).unplaced();
  }

  private static String describe(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(StockParserTest::describe).toList().toString();
    } else if (value instanceof Node node) {
      return node.eClass().getEAllStructuralFeatures().stream()
          .filter(feature -> !feature.getName().endsWith("Token"))
          .map(feature -> feature.getName() + "=" + describe(node.eGet(feature)))
          .collect(Collectors.joining(" ", node.eClass().getName() + "(", ")\n"));
    }
    return String.valueOf(value);
  }
}
