package dev.kiln.cli.lsp;

import dev.kiln.assist.rename.Rename;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DeclarationParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentOnTypeFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SemanticTokensRangeParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The protocol's {@code textDocument} methods. */
final class DocumentRequests implements TextDocumentService {
  /** How long an edit may wait for its check before a newer one takes its place. */
  private static final long PATIENCE_NANOS = Duration.ofMillis(200).toNanos();

  private final Session session;
  private final Documents documents;
  private final Answers answers;
  private final CompletionItems completions = new CompletionItems();
  private final Map<String, DidChangeTextDocumentParams> newestChanges = new ConcurrentHashMap<>();

  DocumentRequests(Session session) {
    this.session = session;
    this.documents = session.documents();
    this.answers = new Answers(session);
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    session.handle(() -> documents.open(params.getTextDocument()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    String uri = params.getTextDocument().getUri();
    long received = System.nanoTime();
    newestChanges.put(uri, params);
    Cancellation superseded =
        () -> newestChanges.get(uri) != params && System.nanoTime() - received > PATIENCE_NANOS;
    session.handle(() -> documents.change(params, superseded));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    newestChanges.remove(params.getTextDocument().getUri());
    session.handle(() -> documents.close(params.getTextDocument().getUri()));
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    session.handle(documents::filesChanged);
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return ask(
        params.getTextDocument(),
        file -> Either.forRight(completions.of(file, params, session.clientFeatures())));
  }

  @Override
  public CompletableFuture<CompletionItem> resolveCompletionItem(CompletionItem item) {
    return session.inOrder(() -> completions.resolve(item, session.clientFeatures()));
  }

  @Override
  public CompletableFuture<SignatureHelp> signatureHelp(SignatureHelpParams params) {
    return ask(params.getTextDocument(), file -> answers.signatureHelp(file, offset(file, params)));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return ask(params.getTextDocument(), file -> answers.hover(file, offset(file, params)));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return ask(
        params.getTextDocument(),
        file -> Either.forLeft(answers.declaration(file, offset(file, params), false)));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      declaration(DeclarationParams params) {
    return ask(
        params.getTextDocument(),
        file -> Either.forLeft(answers.declaration(file, offset(file, params), true)));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    boolean withDeclarations =
        params.getContext() == null || params.getContext().isIncludeDeclaration();
    return session.search(
        params.getTextDocument(),
        (file, cancellation) ->
            answers.references(file, offset(file, params), withDeclarations, cancellation));
  }

  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return ask(params.getTextDocument(), file -> answers.occurrences(file, offset(file, params)));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return inBackground(params.getTextDocument(), answers::outline);
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return session.ask(
        params.getTextDocument(),
        (file, cancellation) ->
            Either3.forFirst(Protocol.range(Rename.prepare(file, offset(file, params)).span())));
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return session.search(
        params.getTextDocument(),
        (file, cancellation) ->
            Protocol.workspaceEdit(
                Rename.to(
                        documents.checker(),
                        session.folders(),
                        file,
                        offset(file, params),
                        params.getNewName(),
                        cancellation)
                    .edits(),
                documents));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return inBackground(
        params.getTextDocument(),
        file -> answers.quickFixes(file, Protocol.span(file.source(), params.getRange())));
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    return ask(params.getTextDocument(), file -> answers.format(whole(file), params.getOptions()));
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> rangeFormatting(
      DocumentRangeFormattingParams params) {
    return ask(
        params.getTextDocument(),
        file ->
            answers.format(Protocol.span(file.source(), params.getRange()), params.getOptions()));
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> onTypeFormatting(
      DocumentOnTypeFormattingParams params) {
    Range caret = new Range(params.getPosition(), params.getPosition());
    return ask(
        params.getTextDocument(),
        file -> answers.format(Protocol.span(file.source(), caret), params.getOptions()));
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    return inBackground(params.getTextDocument(), answers::folding);
  }

  @Override
  public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
    return inBackground(
        params.getTextDocument(),
        file -> answers.parameterHints(file, Protocol.span(file.source(), params.getRange())));
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return inBackground(params.getTextDocument(), file -> Colours.in(file, 0, whole(file).end()));
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensRange(SemanticTokensRangeParams params) {
    return inBackground(
        params.getTextDocument(),
        file -> {
          Span range = Protocol.span(file.source(), params.getRange());
          return Colours.in(file, range.start(), range.end());
        });
  }

  private <T> CompletableFuture<T> ask(
      TextDocumentIdentifier document, Function<CheckedFile, @Nullable T> question) {
    return session.ask(document, (file, cancellation) -> question.apply(file));
  }

  /** For what clients ask after every edit, which must not hold up the next edit's check. */
  private <T> CompletableFuture<T> inBackground(
      TextDocumentIdentifier document, Function<CheckedFile, T> question) {
    return session.search(document, (file, cancellation) -> question.apply(file));
  }

  private static int offset(CheckedFile file, TextDocumentPositionParams params) {
    return Protocol.offset(file.source(), params.getPosition());
  }

  private static Span whole(CheckedFile file) {
    return file.source().span(0, file.source().text().length());
  }
}
