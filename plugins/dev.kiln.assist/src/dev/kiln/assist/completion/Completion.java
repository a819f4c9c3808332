package dev.kiln.assist.completion;

import dev.kiln.assist.hover.Glossary;
import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Scope;
import dev.kiln.assist.names.Subjects;
import dev.kiln.assist.names.TextBefore;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Proposes what could be typed at an offset. The kind of place is read from the tokens before the
 * caret and not from the tree, since code that is being typed seldom parses.
 */
public final class Completion {
  private static final Set<String> TAG_KEYWORDS = Set.of("struct", "union", "enum");

  private Completion() {}

  /** The proposals that match the word before the caret, the best first. */
  public static List<Proposal> at(CheckedFile file, int offset) {
    Optional<List<Proposal>> paths = IncludePaths.at(file, offset);
    if (paths.isPresent()) {
      return paths.get();
    }
    Span typed = file.source().span(Subjects.wordAt(file.source(), offset).start(), offset);
    TextBefore before = TextBefore.of(file, typed.start());
    if (before.endsInCommentOrString() || isInNumber(typed, before)) {
      return List.of();
    }
    Proposals proposals = new Proposals(typed);
    Scope scope = new Scope(file, typed.start());
    if (before.directive().isEmpty() || !DirectiveProposals.offer(before, scope, proposals)) {
      offerCode(before, scope, proposals);
    }
    return proposals.list();
  }

  private static void offerCode(TextBefore before, Scope scope, Proposals proposals) {
    NameProposals names = new NameProposals(scope, proposals);
    if (before.endsWithMemberOperator()) {
      MemberProposals.offer(before, scope, proposals);
    } else if (isInAttribute(before)) {
      Glossary.attributes().stream()
          .sorted()
          .forEach(name -> proposals.offer(NameKind.ATTRIBUTE, name, "", Glossary.describe(name)));
    } else if (TAG_KEYWORDS.contains(before.back(1))) {
      names.offerTags(before.back(1));
    } else if (before.back(1).equals("goto")) {
      names.offerLabels();
    } else {
      boolean inFunction = !before.directive().isEmpty() || scope.inside().isPresent();
      names.offerAll(inFunction);
      if (Set.of("", ";", "{", "}", "else").contains(before.back(1))
          || before.lastIsInDirective()) {
        Templates.offer(inFunction, proposals);
      }
    }
  }

  private static boolean isInNumber(Span typed, TextBefore before) {
    if (typed.length() > 0 && Character.isDigit(typed.text().charAt(0))) {
      return true;
    }
    RawToken last =
        before.tokens().isEmpty() ? null : before.tokens().get(before.tokens().size() - 1);
    return last != null && last.kind() == TokenKind.NUMBER && last.end() == typed.start();
  }

  private static boolean isInAttribute(TextBefore before) {
    int open = before.openerOf(before.tokens().size());
    return (before.back(1).equals("(") || before.back(1).equals(","))
        && open >= 2
        && Keywords.canonical(before.tokens().get(open - 2).text()).equals("__attribute__");
  }
}
