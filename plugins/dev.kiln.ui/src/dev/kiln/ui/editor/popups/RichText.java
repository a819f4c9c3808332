package dev.kiln.ui.editor.popups;

import dev.kiln.assist.hover.Description;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Paragraphs of prose, code and links for a hover. There is no markup, so users' text stays text.
 */
public final class RichText {
  enum Look {
    PROSE,
    FAINT,
    CODE,
    LINK
  }

  record Paragraph(String text, Look look, Runnable action) {}

  private static final int LONGEST = 4000;

  private final List<Paragraph> paragraphs = new ArrayList<>();

  public RichText prose(String text) {
    return add(text, Look.PROSE, () -> {});
  }

  public RichText faint(String text) {
    return add(text, Look.FAINT, () -> {});
  }

  public RichText code(String text) {
    return add(text, Look.CODE, () -> {});
  }

  public RichText link(String text, Runnable action) {
    return add(text, Look.LINK, action);
  }

  public RichText and(Description description) {
    for (Description.Block block : description.blocks()) {
      gap().add(block.text(), block.isCode() ? Look.CODE : Look.PROSE, () -> {});
    }
    return this;
  }

  /** Leaves a blank line before what follows. */
  public RichText gap() {
    return isEmpty() ? this : prose("");
  }

  public boolean isEmpty() {
    return paragraphs.isEmpty();
  }

  List<Paragraph> paragraphs() {
    return paragraphs;
  }

  private RichText add(String text, Look look, Runnable action) {
    String shown = text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
    paragraphs.add(new Paragraph(shown, look, action));
    return this;
  }

  @Override
  public String toString() {
    return paragraphs.stream().map(Paragraph::text).collect(Collectors.joining("\n"));
  }
}
