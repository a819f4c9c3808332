package dev.kiln.cli.lsp;

import dev.kiln.assist.rename.RenameRefusedException;
import dev.kiln.lang.analysis.DeepStack;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.CheckedFile;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * The threads of a session. One handles edits and questions in the order in which they came, so an
 * answer is always about the text that the client had. Searches of a project move to other threads.
 */
final class Session {
  /** A question about a file, whose answer may be a refusal. */
  interface Question<T> {
    @Nullable T answer(CheckedFile file, Cancellation cancellation) throws RenameRefusedException;
  }

  private final ExecutorService ordered = Executors.newSingleThreadExecutor(DeepStack::newThread);
  private final AtomicInteger unfinished = new AtomicInteger();
  private final ExecutorService searches = Executors.newCachedThreadPool(threads("kiln-search"));
  private final Documents documents = new Documents(this::publish);
  private volatile @Nullable LanguageClient client;
  private volatile List<Path> folders = List.of();
  private volatile ClientFeatures clientFeatures = ClientFeatures.NONE;

  static ThreadFactory threads(String name) {
    return work -> {
      Thread thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  static void startThread(String name, Runnable work) {
    threads(name).newThread(work).start();
  }

  void connect(LanguageClient connected) {
    client = connected;
  }

  LanguageClient client() {
    return Objects.requireNonNull(client);
  }

  ClientFeatures clientFeatures() {
    return clientFeatures;
  }

  void setClientFeatures(ClientFeatures features) {
    clientFeatures = features;
  }

  /** Those that the client has open. */
  List<Path> folders() {
    return folders;
  }

  void setFolders(List<Path> opened) {
    folders = opened;
  }

  Documents documents() {
    return documents;
  }

  /** Handles a notification, which has no answer that could carry a failure. */
  void handle(Runnable work) {
    queue(
        () -> {
          try {
            work.run();
          } catch (RuntimeException | StackOverflowError e) {
            log(e);
          }
        });
  }

  <T> CompletableFuture<T> inOrder(Supplier<@Nullable T> work) {
    return CompletableFuture.supplyAsync(work, this::queue);
  }

  /** Answers at once, or with null about a document that is not OpenCL C. */
  <T> CompletableFuture<T> ask(TextDocumentIdentifier document, Question<T> question) {
    Supplier<@Nullable T> work =
        () -> answer(documents.checked(document.getUri()), question, Cancellation.NEVER);
    // Waking another thread takes longer than most answers.
    return unfinished.get() == 0
        ? CompletableFuture.supplyAsync(work, Runnable::run)
        : inOrder(work);
  }

  /** Answers while edits go on, until the client cancels. */
  <T> CompletableFuture<T> search(TextDocumentIdentifier document, Question<T> question) {
    CompletableFuture<Optional<CheckedFile>> file =
        inOrder(() -> documents.checked(document.getUri()));
    return search(cancellation -> answer(file.join(), question, cancellation));
  }

  <T> CompletableFuture<T> search(Function<Cancellation, @Nullable T> work) {
    return CompletableFutures.computeAsync(searches, cancel -> work.apply(cancel::isCanceled));
  }

  /** Finishes what has been asked so far. */
  void close(Runnable then) {
    ordered.execute(then);
  }

  void log(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    client().logMessage(new MessageParams(MessageType.Error, "A fault in Kiln: " + trace));
  }

  private void queue(Runnable work) {
    unfinished.incrementAndGet();
    ordered.execute(
        () -> {
          try {
            work.run();
          } finally {
            unfinished.decrementAndGet();
          }
        });
  }

  private void publish(PublishDiagnosticsParams diagnostics) {
    client().publishDiagnostics(diagnostics);
  }

  private static <T> @Nullable T answer(
      Optional<CheckedFile> file, Question<T> question, Cancellation cancellation) {
    try {
      return file.isEmpty() ? null : question.answer(file.get(), cancellation);
    } catch (RenameRefusedException e) {
      throw new ResponseErrorException(
          new ResponseError(
              ResponseErrorCode.RequestFailed, "Cannot rename: " + e.getMessage(), null));
    }
  }
}
