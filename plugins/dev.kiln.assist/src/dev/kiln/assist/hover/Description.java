package dev.kiln.assist.hover;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What to say about something: code and paragraphs, in order. Both are plain text, which a client
 * must escape, since they quote the user's source.
 */
public record Description(List<Block> blocks) {
  public static final Description NONE = new Description(List.of());

  /** Code, to show in a fixed-width font, or else a paragraph. */
  public record Block(boolean isCode, String text) {}

  public static Description ofProse(String text) {
    return NONE.andProse(text);
  }

  public static Description ofCode(String text) {
    return NONE.andCode(text);
  }

  public Description andProse(String text) {
    return and(new Block(false, text));
  }

  public Description andCode(String text) {
    return and(new Block(true, text));
  }

  public String plainText() {
    return blocks.stream().map(Block::text).collect(Collectors.joining("\n\n"));
  }

  private Description and(Block block) {
    return block.text().isBlank()
        ? this
        : new Description(Stream.concat(blocks.stream(), Stream.of(block)).toList());
  }
}
