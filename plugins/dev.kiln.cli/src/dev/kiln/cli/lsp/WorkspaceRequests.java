package dev.kiln.cli.lsp;

import com.google.gson.JsonPrimitive;
import dev.kiln.assist.navigation.ProjectSymbols;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The protocol's {@code workspace} methods. */
final class WorkspaceRequests implements WorkspaceService {
  /** Takes a document's URI, and gives its program after preprocessing. */
  static final String PREPROCESS = "kiln.preprocessedSource";

  private static final int MOST_SYMBOLS = 500;

  private final Session session;

  WorkspaceRequests(Session session) {
    this.session = session;
  }

  @SuppressWarnings("deprecation") // Many clients still send only the root.
  void setFolders(InitializeParams params) {
    session.setFolders(
        Stream.concat(
                Stream.ofNullable(params.getWorkspaceFolders())
                    .flatMap(List::stream)
                    .map(WorkspaceFolder::getUri),
                Stream.ofNullable(params.getRootUri()))
            .map(Protocol::path)
            .distinct()
            .toList());
  }

  void watchFiles() {
    if (session.clientFeatures().watchesFiles()) {
      var options =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft("**/*.{cl,h,clh,inc,toml}"))));
      var unused =
          session
              .client()
              .registerCapability(
                  new RegistrationParams(
                      List.of(
                          new Registration("files", "workspace/didChangeWatchedFiles", options))));
    }
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    session.handle(session.documents()::filesChanged);
  }

  @Override
  public CompletableFuture<
          Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>>
      symbol(WorkspaceSymbolParams params) {
    Documents documents = session.documents();
    String query = params.getQuery().toLowerCase(Locale.ROOT);
    CompletableFuture<List<Path>> roots =
        session.inOrder(
            () -> Stream.concat(session.folders().stream(), documents.roots()).distinct().toList());
    return session.search(
        cancellation ->
            Either.forRight(
                roots.join().stream()
                    .flatMap(
                        root ->
                            ProjectSymbols.under(
                                documents.checker(), root, query, Target.generic(), cancellation)
                                .stream())
                    .filter(item -> item.name().toLowerCase(Locale.ROOT).contains(query))
                    .sorted(Comparator.comparing(item -> item.name().length()))
                    .map(
                        item ->
                            new WorkspaceSymbol(
                                item.name(),
                                Kinds.symbolKind(item.kind()),
                                Either.forLeft(Protocol.location(item.nameSpan(), documents))))
                    .distinct()
                    .limit(MOST_SYMBOLS)
                    .toList()));
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
    if (params.getCommand().equals(PREPROCESS)
        && arguments.size() == 1
        && arguments.get(0) instanceof JsonPrimitive uri) {
      return session.search(
          new TextDocumentIdentifier(uri.getAsString()),
          (file, cancellation) -> file.analysis().preprocessed().text());
    }
    throw new ResponseErrorException(
        new ResponseError(
            ResponseErrorCode.InvalidParams,
            "The only command is " + PREPROCESS + ", with a document's URI",
            null));
  }
}
