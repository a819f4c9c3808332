package dev.kiln.assist.hover;

import dev.kiln.assist.names.Mention;
import dev.kiln.assist.names.Scope;
import dev.kiln.assist.names.Subject;
import dev.kiln.assist.names.Subjects;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.project.CheckedFile;
import java.util.List;
import java.util.Optional;

/** What to show for the text at {@code span}. */
public record Hover(Span span, Description description) {

  public static Optional<Hover> at(CheckedFile file, int offset) {
    return Subjects.at(file, offset)
        .map(subject -> new Hover(subject.span(), describe(file, subject)))
        .or(() -> ofKeyword(file, offset))
        .or(() -> ofExpression(file, offset));
  }

  private static Description describe(CheckedFile file, Subject subject) {
    Scope scope = new Scope(file, subject.span().start());
    if (subject instanceof Subject.OfSymbol named) {
      Mention at = named.mention();
      return SymbolDescriptions.of(scope, named.symbol(), at == null ? null : at.declaration());
    } else if (subject instanceof Subject.OfMacro macro) {
      return MacroDescriptions.of(file, macro);
    } else if (subject instanceof Subject.OfMacroParameter parameter) {
      return Description.ofProse(
          "A parameter of the macro " + parameter.definition().macro().name() + ".");
    }
    return Description.ofCode(((Subject.OfInclude) subject).file().path().toString());
  }

  private static Optional<Hover> ofKeyword(CheckedFile file, int offset) {
    Span word = Subjects.wordAt(file.source(), offset);
    String about = Glossary.describe(word.text());
    return about.isEmpty() || Subjects.mentionsOf(file, word).isEmpty()
        ? Optional.empty()
        : Optional.of(new Hover(word, Description.ofCode(word.text()).andProse(about)));
  }

  /** A literal, an operator, a swizzle or {@code sizeof}: the type and value that it gives. */
  private static Optional<Hover> ofExpression(CheckedFile file, int offset) {
    for (Analysis.Position at : file.analysis().tokensAt(file.path(), offset)) {
      Span token = file.analysis().spelling(at.declaration(), at.token()).orElse(null);
      List<Node> path = at.declaration().bound().pathTo(at.token());
      if (token != null
          && token.end() > offset
          && !path.isEmpty()
          && path.get(path.size() - 1) instanceof Expr expression
          && !expression.type().isError()) {
        Description description =
            Description.ofCode(expression.type().spelling())
                .andProse(Facts.value(Constants.valueOf(expression), expression.type()));
        return Optional.of(new Hover(token, description));
      }
    }
    return Optional.empty();
  }
}
