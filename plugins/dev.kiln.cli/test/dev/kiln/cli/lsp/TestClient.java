package dev.kiln.cli.lsp;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** A client that talks to a real server through pipes. */
final class TestClient implements LanguageClient {
  final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  final BlockingQueue<MessageParams> logged = new LinkedBlockingQueue<>();
  final CompletableFuture<Boolean> ended;
  final LanguageServer server;
  private final Pipe toServer = Pipe.open();
  private final Pipe toClient = Pipe.open();

  TestClient() throws IOException {
    ExecutorService threads = Executors.newCachedThreadPool(Session.threads("test-client"));
    ended =
        CompletableFuture.supplyAsync(
            () ->
                KilnServer.serve(
                    Channels.newInputStream(toServer.source()),
                    Channels.newOutputStream(toClient.sink())),
            threads);
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this,
            Channels.newInputStream(toClient.source()),
            Channels.newOutputStream(toServer.sink()),
            threads,
            null);
    launcher.startListening();
    server = launcher.getRemoteProxy();
  }

  PublishDiagnosticsParams nextPublished() throws InterruptedException {
    return Objects.requireNonNull(
        published.poll(60, TimeUnit.SECONDS), () -> "nothing came; logged " + logged);
  }

  void hangUp() throws IOException {
    toServer.sink().close();
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    published.add(diagnostics);
  }

  @Override
  public void logMessage(MessageParams message) {
    logged.add(message);
  }

  @Override
  public void showMessage(MessageParams message) {
    logged.add(message);
  }

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    return CompletableFuture.completedFuture(null);
  }
}
