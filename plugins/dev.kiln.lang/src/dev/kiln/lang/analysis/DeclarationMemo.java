package dev.kiln.lang.analysis;

import dev.kiln.lang.binder.Binder;
import dev.kiln.lang.parser.Parser;
import dev.kiln.lang.parser.Syntax;
import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.preprocessor.Usage;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.xtext.ast.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * The trees that one declaration's tokens have given. There may be several, since programs that
 * share a header need not agree on what its names mean. Threads take turns here, so that the second
 * finds what the first made.
 */
final class DeclarationMemo {
  private static final int MOST_VARIANTS = 4;

  /** A syntax tree, the answers that it rests on, and what binding made of it. */
  static final class Parse {
    final Syntax syntax;
    private final String[] names;
    private final BitSet types;
    private final Usage usage;
    private final List<List<Bound>> bindings = new ArrayList<>(1);
    private long agreedFingerprint;

    private Parse(Syntax syntax, List<String> names, BitSet types, long fingerprint, Usage usage) {
      this.usage = usage;
      this.syntax = syntax;
      this.names = names.toArray(new String[0]);
      this.types = types;
      this.agreedFingerprint = fingerprint;
      syntax.trees().forEach(tree -> bindings.add(new ArrayList<>(1)));
    }

    private boolean agreesWith(TypeNames typeNames) {
      for (int i = 0; agreedFingerprint != typeNames.fingerprint() && i < names.length; i++) {
        if (typeNames.isType(names[i]) != types.get(i)) {
          return false;
        }
      }
      agreedFingerprint = typeNames.fingerprint();
      return true;
    }

    synchronized BoundDeclaration bind(
        int index, Binder binder, DeclarationTokens tokens, FileScope scope, Usage.Run run) {
      List<Bound> known = bindings.get(index);
      for (int i = 0; i < known.size(); i++) {
        Bound each = known.get(i);
        if (each.binder == binder && scope.agreesWith(each.result.footprint())) {
          each.usage.note(run);
          return each.result;
        }
      }
      Statement tree = syntax.trees().get(index);
      BoundDeclaration result = binder.bind(tree, syntax.isDamaged(), tokens, scope);
      known.removeIf(each -> each.usage.isOutdatedFor(run));
      keep(known, new Bound(binder, result, new Usage(run)));
      return result;
    }
  }

  private record Bound(Binder binder, BoundDeclaration result, Usage usage) {}

  private final List<Parse> parses = new ArrayList<>(1);

  synchronized Parse parse(
      Tokens tokens,
      Version version,
      TypeNames typeNames,
      Usage.Run run,
      Cancellation cancellation) {
    for (int i = 0; i < parses.size(); i++) {
      if (parses.get(i).agreesWith(typeNames)) {
        parses.get(i).usage.note(run);
        return parses.get(i);
      }
    }
    List<String> names = new ArrayList<>();
    BitSet types = new BitSet();
    Predicate<String> isType =
        name -> {
          boolean answer = typeNames.isType(name);
          types.set(names.size(), answer);
          names.add(name);
          return answer;
        };
    Syntax syntax = Parser.parse(tokens, version, isType, cancellation);
    Parse parse = new Parse(syntax, names, types, typeNames.fingerprint(), new Usage(run));
    parses.removeIf(each -> each.usage.isOutdatedFor(run));
    keep(parses, parse);
    return parse;
  }

  private static <T> void keep(List<T> variants, T newest) {
    variants.add(0, newest);
    if (variants.size() > MOST_VARIANTS) {
      variants.remove(MOST_VARIANTS);
    }
  }
}
