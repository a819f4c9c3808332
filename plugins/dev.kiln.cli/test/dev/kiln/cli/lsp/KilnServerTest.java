package dev.kiln.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CreateFile;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilnServerTest {
  private static final String KERNEL =
      """
      /** Doubles [x](http://example.com) <b>. */
      static float twice(float x, int a, int b, int c) { return x*2 + a + b + c; }
      kernel void k(global float4 *p) {
        p[get_global_id(0)].x = twice(1, 2, 3, 4);
      }
      """;

  @TempDir Path root;
  private TestClient client;
  private TextDocumentService documents;

  @BeforeEach
  void start() throws IOException {
    client = new TestClient();
    TextDocumentClientCapabilities text = new TextDocumentClientCapabilities();
    text.setHover(new HoverCapabilities(List.of(MarkupKind.MARKDOWN), false));
    text.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
    InitializeParams params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities(null, text, null));
    client.server.initialize(params).join();
    documents = client.server.getTextDocumentService();
  }

  @AfterEach
  void stop() throws Exception {
    client.server.shutdown().join();
    client.hangUp();
    assertThat(client.ended.get(60, TimeUnit.SECONDS)).isTrue();
    assertThat(client.logged).isEmpty();
  }

  @Test
  void publishesOnceForEachVersion() throws Exception {
    TextDocumentIdentifier file = open("a b.cl", "// \uD83D\uDE00\r\nint f() { return 1; }");
    change(file, 2, range(1, 17, 18), "nowhere");
    PublishDiagnosticsParams broken = client.nextPublished();
    assertThat(broken.getVersion()).isEqualTo(2);
    assertThat(broken.getDiagnostics())
        .extracting(Diagnostic::getRange)
        .containsExactly(range(1, 17, 24));
    change(file, 3, range(1, 17, 24), "2");
    assertThat(client.nextPublished())
        .isEqualTo(new PublishDiagnosticsParams(file.getUri(), List.of(), 3));
    documents.didSave(new DidSaveTextDocumentParams(file));
    documents.hover(new HoverParams(file, new Position(99, 0))).join();
    assertThat(client.published).isEmpty();
  }

  @Test
  void aByteOrderMarkThatTheClientSendsIsAColumn() throws Exception {
    change(open("a.cl", "\uFEFFint f() { return 1; }"), 2, range(0, 18, 19), "nowhere");
    assertThat(client.nextPublished().getDiagnostics())
        .extracting(Diagnostic::getRange)
        .containsExactly(range(0, 18, 25));
  }

  @Test
  void anUnsavedHeaderRechecksItsUsers() throws Exception {
    Files.writeString(root.resolve("lib.h"), "#define N 1");
    TextDocumentIdentifier user = open("a.cl", "#include \"lib.h\"\nconstant int n = N;");
    change(open("lib.h", "#define N 1"), 2, range(0, 8, 9), "M");
    assertThat(client.nextPublished().getDiagnostics()).isEmpty();
    PublishDiagnosticsParams again = client.nextPublished();
    assertThat(again.getUri()).isEqualTo(user.getUri());
    assertThat(again.getDiagnostics()).hasSize(1);
  }

  @Test
  void hoverKeepsTheUsersTextAsText() throws Exception {
    String markdown =
        documents
            .hover(new HoverParams(open("a.cl", KERNEL), new Position(3, 27)))
            .join()
            .getContents()
            .getRight()
            .getValue();
    assertThat(markdown)
        .startsWith("```c\nfloat twice(")
        .endsWith("Doubles \\[x\\](http\\://example.com) \\<b\\>.");
  }

  @Test
  void completesAndHints() throws Exception {
    TextDocumentIdentifier file = open("a.cl", KERNEL);
    assertThat(
            documents
                .completion(new CompletionParams(file, new Position(3, 22)))
                .join()
                .getRight()
                .getItems())
        .extracting(CompletionItem::getLabel)
        .startsWith("x", "y", "z", "w");
    SignatureHelp help =
        documents.signatureHelp(new SignatureHelpParams(file, new Position(3, 35))).join();
    assertThat(
            help.getSignatures()
                .get(0)
                .getParameters()
                .get(help.getActiveParameter())
                .getLabel()
                .getLeft())
        .isEqualTo("int a");
    assertThat(documents.inlayHint(new InlayHintParams(file, range(3, 0, 99))).join()).hasSize(4);
  }

  @Test
  void navigatesAndRenames() throws Exception {
    TextDocumentIdentifier file = open("a.cl", KERNEL);
    Position use = new Position(3, 27);
    assertThat(
            documents
                .definition(new DefinitionParams(file, use))
                .join()
                .getLeft()
                .get(0)
                .getRange())
        .isEqualTo(range(1, 13, 18));
    assertThat(
            documents
                .references(new ReferenceParams(file, use, new ReferenceContext(false)))
                .join())
        .hasSize(1);
    assertThat(documents.documentHighlight(new DocumentHighlightParams(file, use)).join())
        .hasSize(2);
    assertThat(
            documents
                .rename(new RenameParams(file, use, "doubled"))
                .join()
                .getChanges()
                .get(file.getUri()))
        .hasSize(2);
    assertThatThrownBy(() -> documents.rename(new RenameParams(file, use, "k")).join())
        .hasMessageContaining("Cannot rename");
    assertThat(
            client
                .server
                .getWorkspaceService()
                .symbol(new WorkspaceSymbolParams("TWI"))
                .join()
                .toString())
        .contains("twice");
  }

  @Test
  void helpsWithReading() throws Exception {
    TextDocumentIdentifier file = open("a.cl", KERNEL);
    assertThat(
            documents
                .documentSymbol(new DocumentSymbolParams(file))
                .join()
                .get(1)
                .getRight()
                .getDetail())
        .startsWith("kernel");
    assertThat(documents.foldingRange(new FoldingRangeRequestParams(file)).join())
        .extracting(FoldingRange::getStartLine)
        .containsExactly(2);
    int function = Colours.LEGEND.getTokenTypes().indexOf("function");
    assertThat(documents.semanticTokensFull(new SemanticTokensParams(file)).join().getData())
        .startsWith(1, 13, 5, function, 1);
    assertThat(
            documents
                .rangeFormatting(
                    new DocumentRangeFormattingParams(
                        file, new FormattingOptions(2, true), range(1, 0, 1)))
                .join())
        .extracting(TextEdit::getNewText)
        .containsExactly(" ", " ");
    ExecuteCommandParams preprocess =
        new ExecuteCommandParams(WorkspaceRequests.PREPROCESS, List.of(file.getUri()));
    assertThat(client.server.getWorkspaceService().executeCommand(preprocess).join().toString())
        .contains("twice")
        .doesNotContain("Doubles");
  }

  @Test
  void aFixCanCreateTheConfiguration() throws Exception {
    TextDocumentIdentifier file = open("a.cl", "#include \"none.h\"\n");
    CodeAction fix =
        documents
            .codeAction(
                new CodeActionParams(file, range(0, 0, 0), new CodeActionContext(List.of())))
            .join()
            .get(0)
            .getRight();
    assertThat(((CreateFile) fix.getEdit().getDocumentChanges().get(0).getRight()).getUri())
        .endsWith("/kiln.toml");
  }

  private TextDocumentIdentifier open(String name, String text) throws Exception {
    String uri = Files.writeString(root.resolve(name), text).toUri().toString();
    documents.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "opencl", 1, text)));
    assertThat(client.nextPublished().getUri()).isEqualTo(uri);
    return new TextDocumentIdentifier(uri);
  }

  private void change(TextDocumentIdentifier file, int version, Range range, String text) {
    documents.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(file.getUri(), version),
            List.of(new TextDocumentContentChangeEvent(range, text))));
  }

  private static Range range(int line, int start, int end) {
    return new Range(new Position(line, start), new Position(line, end));
  }
}
