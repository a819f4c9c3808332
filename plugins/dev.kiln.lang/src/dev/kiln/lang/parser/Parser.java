package dev.kiln.lang.parser;

import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.xtext.ast.Statement;
import dev.kiln.lang.xtext.ast.TranslationUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.antlr.runtime.RecognitionException;
import org.jspecify.annotations.Nullable;

/**
 * Parses one top-level declaration with the grammar. At a syntax error it has {@link Recovery} try
 * small repairs of the tokens, reports the one that works, and parses again. So every tree is
 * whole, with placeholders where text was missing. It recurses as deeply as the source nests.
 */
public final class Parser {
  private static final int MOST_REPAIRS = 200;

  private final Tokens tokens;
  private final Cancellation cancellation;
  private final List<Finding> errors = new ArrayList<>();
  private final List<Syntax.Wound> wounds = new ArrayList<>();

  private Parser(Tokens tokens, Cancellation cancellation) {
    this.tokens = tokens;
    this.cancellation = cancellation;
  }

  /**
   * Parses. The result depends only on the tokens, the version and the answers of {@code isType}.
   *
   * @param isType whether a name is a type at file scope
   */
  public static Syntax parse(
      Tokens tokens, Version version, Predicate<String> isType, Cancellation cancellation) {
    View view = View.of(tokens, version.atLeast(Version.CL2_0), isType);
    return new Parser(tokens, cancellation).parse(Recovery.withEvidentTypes(view));
  }

  /** Loads the grammar, which the first parse would otherwise wait for. */
  public static void load() {
    ParsedExpression.of("0", name -> false);
  }

  private Syntax parse(View written) {
    Finding nesting = SyntaxErrors.checkNesting(written);
    if (nesting != null) {
      return givenUp(nesting);
    }
    Recovery recovery = new Recovery(cancellation);
    View view = written;
    for (int repairs = 0; repairs < MOST_REPAIRS; repairs++) {
      TreeBuilder builder = new TreeBuilder(new ViewStream(view));
      try {
        List<Statement> trees =
            ((TranslationUnit) builder.entryRuleTranslationUnit()).getDeclarations();
        errors.addAll(builder.rules.errors);
        builder.rules.errors.forEach(e -> wounds.add(new Syntax.Wound(e.first(), e.last())));
        return result(trees, builder.stream.scopes.changes());
      } catch (TreeBuilder.Stop stop) {
        if (stop.tooDeep) {
          return givenUp(SyntaxErrors.tooDeep(view.index(builder.stream.index())));
        }
      } catch (RecognitionException e) {
        throw new IllegalStateException("Every rule catches it", e);
      }
      Recovery.Repair repair = recovery.repair(view, builder.stream.furthest());
      if (repair.view() == null) {
        return givenUp(repair.error());
      }
      note(repair);
      view = repair.view();
    }
    return givenUp(null);
  }

  /** A second error in a statement that was just repaired is the repair's fault. */
  private void note(Recovery.Repair repair) {
    Finding error = repair.error();
    if (error != null) {
      if (wounds.isEmpty() || wounds.get(wounds.size() - 1).last() < error.first()) {
        errors.add(error);
      }
      wounds.add(repair.wound());
    }
  }

  private Syntax givenUp(@Nullable Finding error) {
    if (errors.isEmpty()) {
      errors.add(error == null ? SyntaxErrors.of("this declaration makes no sense", 0, 0) : error);
    }
    wounds.add(new Syntax.Wound(0, tokens.size() - 1));
    return result(List.of(), Map.of());
  }

  private Syntax result(List<Statement> trees, Map<String, Boolean> typeChanges) {
    List<Finding> reported = tokens.isSpoiled() ? List.of() : List.copyOf(errors);
    return new Syntax(List.copyOf(trees), reported, List.copyOf(wounds), typeChanges);
  }
}
