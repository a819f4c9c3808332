package dev.kiln.cli.lsp;

import dev.kiln.assist.completion.SignatureHints;
import dev.kiln.assist.fixes.QuickFixes;
import dev.kiln.assist.format.Formatter;
import dev.kiln.assist.format.Style;
import dev.kiln.assist.hover.Hover;
import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.navigation.Declarations;
import dev.kiln.assist.navigation.Occurrences;
import dev.kiln.assist.navigation.Reference;
import dev.kiln.assist.navigation.References;
import dev.kiln.assist.reading.Folding;
import dev.kiln.assist.reading.Outline;
import dev.kiln.assist.reading.OutlineItem;
import dev.kiln.assist.reading.ParameterHints;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintKind;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Each service's result in the protocol's types. */
record Answers(Session session) {

  org.eclipse.lsp4j.@Nullable Hover hover(CheckedFile file, int offset) {
    return Hover.at(file, offset)
        .map(
            hover ->
                new org.eclipse.lsp4j.Hover(
                    Markup.of(hover.description(), session.clientFeatures()),
                    Protocol.range(hover.span())))
        .orElse(null);
  }

  @Nullable SignatureHelp signatureHelp(CheckedFile file, int offset) {
    return SignatureHints.at(file, offset)
        .map(
            hints ->
                new SignatureHelp(
                    hints.overloads().stream().map(each -> signature(each, hints.about())).toList(),
                    0,
                    hints.argument()))
        .orElse(null);
  }

  private static SignatureInformation signature(SignatureHints.Overload overload, String about) {
    return new SignatureInformation(
        overload.label(),
        about,
        overload.parameters().stream().map(ParameterInformation::new).toList());
  }

  /** The definition or, if a prototype is preferred and there is one, that. */
  List<Location> declaration(CheckedFile file, int offset, boolean prefersPrototype) {
    return Declarations.at(file, offset).stream()
        .map(link -> link.targets().get(prefersPrototype ? link.targets().size() - 1 : 0))
        .map(span -> Protocol.location(span, session.documents()))
        .toList();
  }

  List<Location> references(
      CheckedFile file, int offset, boolean withDeclarations, Cancellation cancellation) {
    return References.at(
            session.documents().checker(), session.folders(), file, offset, cancellation)
        .stream()
        .filter(reference -> withDeclarations || reference.role() != Reference.Role.DECLARATION)
        .map(reference -> Protocol.location(reference.span(), session.documents()))
        .toList();
  }

  List<DocumentHighlight> occurrences(CheckedFile file, int offset) {
    return Occurrences.at(file, offset).stream()
        .map(
            each ->
                new DocumentHighlight(
                    Protocol.range(each.span()),
                    each.role() == Reference.Role.READ
                        ? DocumentHighlightKind.Read
                        : DocumentHighlightKind.Write))
        .toList();
  }

  List<Either<SymbolInformation, DocumentSymbol>> outline(CheckedFile file) {
    return Outline.of(file).stream()
        .map(Answers::symbol)
        .map(Either::<SymbolInformation, DocumentSymbol>forRight)
        .toList();
  }

  private static DocumentSymbol symbol(OutlineItem item) {
    return new DocumentSymbol(
        item.name(),
        Kinds.symbolKind(item.kind()),
        Protocol.range(item.span()),
        Protocol.range(item.nameSpan()),
        (item.kind() == NameKind.KERNEL ? "kernel " : "") + item.detail(),
        item.children().stream().map(Answers::symbol).toList());
  }

  List<Either<Command, CodeAction>> quickFixes(CheckedFile file, Span selection) {
    Documents documents = session.documents();
    List<Either<Command, CodeAction>> actions = new ArrayList<>();
    for (Diagnostic diagnostic : file.diagnostics()) {
      Span span = diagnostic.span();
      if (span.line() > file.source().lineOf(selection.end())
          || span.file().lineOf(span.end()) < selection.line()) {
        continue;
      }
      for (Fix fix : QuickFixes.of(documents.checker(), file, diagnostic)) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(Protocol.diagnostic(diagnostic, documents)));
        action.setEdit(Protocol.workspaceEdit(fix.edits(), documents));
        actions.add(Either.forRight(action));
      }
    }
    return actions;
  }

  List<org.eclipse.lsp4j.TextEdit> format(Span selection, FormattingOptions options) {
    Style style = new Style(options.getTabSize(), !options.isInsertSpaces());
    return Protocol.edits(
        Formatter.format(selection.file(), selection.start(), selection.end(), style));
  }

  List<FoldingRange> folding(CheckedFile file) {
    List<FoldingRange> ranges = new ArrayList<>();
    for (Folding.Range each : Folding.of(file.source())) {
      FoldingRange range = new FoldingRange(each.firstLine() - 1, each.lastLine() - 1);
      range.setKind(
          each.kind() == Folding.Kind.COMMENT ? FoldingRangeKind.Comment : FoldingRangeKind.Region);
      ranges.add(range);
    }
    return ranges;
  }

  List<InlayHint> parameterHints(CheckedFile file, Span range) {
    List<InlayHint> hints = new ArrayList<>();
    for (ParameterHints.Hint each : ParameterHints.in(file, range.start(), range.end())) {
      InlayHint hint =
          new InlayHint(
              Protocol.position(file.source(), each.offset()), Either.forLeft(each.name() + ":"));
      hint.setKind(InlayHintKind.Parameter);
      hint.setPaddingRight(true);
      hints.add(hint);
    }
    return hints;
  }
}
