package dev.kiln.cli.lsp;

import dev.kiln.assist.ServicesWarmUp;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DocumentOnTypeFormattingOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** One session with a client: its start, its end, and what the server can do. */
public final class KilnServer implements LanguageServer {
  private final Session session = new Session();
  private final DocumentRequests documentRequests = new DocumentRequests(session);
  private final WorkspaceRequests workspaceRequests = new WorkspaceRequests(session);
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean wasShutDown;

  private KilnServer() {}

  /** Serves until the client leaves, and says whether it asked for a shutdown first. */
  public static boolean serve(InputStream in, OutputStream out) {
    KilnServer server = new KilnServer();
    Session.startThread("kiln-warm-up", () -> ServicesWarmUp.run(server.ended::isDone));
    Launcher<LanguageClient> launcher =
        LSPLauncher.createServerLauncher(
            server,
            new BufferedInputStream(in),
            new BufferedOutputStream(out),
            Executors.newCachedThreadPool(Session.threads("kiln-input")),
            null);
    server.session.connect(launcher.getRemoteProxy());
    Future<Void> listening = launcher.startListening();
    Session.startThread("kiln-input-end", () -> server.exitAfter(listening));
    return server.ended.join();
  }

  private void exitAfter(Future<Void> listening) {
    try {
      listening.get();
    } catch (InterruptedException | ExecutionException e) {
      session.log(e);
    }
    exit();
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    session.setClientFeatures(ClientFeatures.of(params.getCapabilities()));
    workspaceRequests.setFolders(params);
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("Kiln")));
  }

  @Override
  public void initialized(InitializedParams params) {
    workspaceRequests.watchFiles();
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    wasShutDown = true;
    return session.inOrder(() -> null);
  }

  @Override
  public void exit() {
    session.close(() -> ended.complete(wasShutDown));
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public TextDocumentService getTextDocumentService() {
    return documentRequests;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return workspaceRequests;
  }

  private static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    ServerCapabilities all = new ServerCapabilities();
    all.setTextDocumentSync(sync);
    all.setCompletionProvider(new CompletionOptions(true, List.of(".", ">", "#", "\"", "<", "/")));
    all.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
    all.setHoverProvider(true);
    all.setDefinitionProvider(true);
    all.setDeclarationProvider(true);
    all.setReferencesProvider(true);
    all.setDocumentHighlightProvider(true);
    all.setDocumentSymbolProvider(true);
    all.setWorkspaceSymbolProvider(true);
    all.setRenameProvider(new RenameOptions(true));
    all.setCodeActionProvider(true);
    all.setDocumentFormattingProvider(true);
    all.setDocumentRangeFormattingProvider(true);
    all.setDocumentOnTypeFormattingProvider(new DocumentOnTypeFormattingOptions("}", List.of(";")));
    all.setFoldingRangeProvider(true);
    all.setInlayHintProvider(true);
    all.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Colours.LEGEND, true, true));
    all.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(WorkspaceRequests.PREPROCESS)));
    return all;
  }
}
