package dev.kiln.cli.lsp;

import dev.kiln.assist.completion.Completion;
import dev.kiln.assist.completion.Proposal;
import dev.kiln.assist.completion.Snippet;
import dev.kiln.assist.hover.Description;
import dev.kiln.assist.names.NameKind;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.lsp4j.CompletionContext;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CompletionTriggerKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Proposals as completion items. It keeps the last list, whose items the client may ask about. */
final class CompletionItems {
  private static final int MOST_ITEMS = 500;

  /** For clients that never ask for more. */
  private static final int DESCRIBED_AT_ONCE = 10;

  private List<Proposal> last = List.of();

  CompletionList of(CheckedFile file, CompletionParams params, ClientFeatures client) {
    List<Proposal> all = Completion.at(file, Protocol.offset(file.source(), params.getPosition()));
    CompletionContext context = params.getContext();
    if (context != null
        && context.getTriggerKind() == CompletionTriggerKind.TriggerCharacter
        && !all.isEmpty()
        && followsOperator(all.get(0))) {
      all = List.of();
    }
    last = all.subList(0, Math.min(all.size(), MOST_ITEMS));
    List<CompletionItem> items = new ArrayList<>();
    for (Proposal proposal : last) {
      CompletionItem item = item(proposal, items.size(), client);
      items.add(items.size() < DESCRIBED_AT_ONCE ? describe(item, proposal, client) : item);
    }
    // A longer swizzle is not among the proposals for a shorter one.
    boolean grows = !all.isEmpty() && all.get(0).kind() == NameKind.SWIZZLE;
    return new CompletionList(grows || all.size() > MOST_ITEMS, items);
  }

  CompletionItem resolve(CompletionItem item, ClientFeatures client) {
    return last.stream()
        .filter(
            each ->
                each.label().equals(item.getLabel())
                    && each.detail().equals(Objects.toString(item.getDetail(), "")))
        .findFirst()
        .map(proposal -> describe(item, proposal, client))
        .orElse(item);
  }

  /** The characters that start a path or an arrow are also operators, which ask for nothing. */
  private static boolean followsOperator(Proposal first) {
    Span typed = first.replaced();
    boolean startsDirective =
        typed.file().text().startsWith("#", typed.start() - 1) && first.kind() == NameKind.KEYWORD;
    return !startsDirective
        && !Set.of(NameKind.FIELD, NameKind.SWIZZLE, NameKind.FILE, NameKind.FOLDER)
            .contains(first.kind());
  }

  private static CompletionItem describe(
      CompletionItem item, Proposal proposal, ClientFeatures client) {
    Description description = proposal.description().get();
    if (!description.blocks().isEmpty()) {
      item.setDocumentation(Markup.of(description, client));
    }
    return item;
  }

  private static CompletionItem item(Proposal proposal, int rank, ClientFeatures client) {
    CompletionItem item = new CompletionItem(proposal.label());
    item.setKind(Kinds.completionKind(proposal.kind()));
    item.setDetail(proposal.detail().isEmpty() ? null : proposal.detail());
    item.setSortText(Integer.toString(1000 + rank));
    boolean isSnippet = client.snippets() && proposal.insertion().parts().size() > 1;
    String text =
        isSnippet
            ? snippet(proposal.insertion())
            : proposal.kind() == NameKind.TEMPLATE ? proposal.insertion().text() : proposal.label();
    if (proposal.kind() == NameKind.FILE || proposal.kind() == NameKind.FOLDER) {
      // A file's name is not a word, so the client cannot tell where it starts.
      item.setTextEdit(
          Either.forLeft(
              new org.eclipse.lsp4j.TextEdit(Protocol.range(proposal.replaced()), text)));
    } else if (!text.equals(proposal.label())) {
      item.setInsertText(text);
      item.setInsertTextFormat(isSnippet ? InsertTextFormat.Snippet : null);
    }
    return item;
  }

  private static String snippet(Snippet snippet) {
    StringBuilder text = new StringBuilder();
    Map<String, Integer> stops = new HashMap<>();
    for (Snippet.Part part : snippet.parts()) {
      String escaped = part.text().replace("\\", "\\\\").replace("$", "\\$");
      text.append(
          switch (part.role()) {
            case TEXT -> escaped;
            case CARET -> "$0";
            case PLACEHOLDER ->
                "${"
                    + stops.computeIfAbsent(escaped, key -> stops.size() + 1)
                    + ":"
                    + escaped
                    + "}";
          });
    }
    return text.toString();
  }
}
