package dev.kiln.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import java.util.Collection;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Writes diagnostics as {@code path:line:column: severity: message [id]}, or as JSON. */
record DiagnosticPrinter(Terminal terminal) {
  private static final Pattern CONTROL_CHARACTERS = Pattern.compile("\\p{Cc}+");

  void print(Diagnostic diagnostic) {
    String devices =
        diagnostic.devices().isEmpty() ? "" : " (" + String.join(", ", diagnostic.devices()) + ")";
    printLine(
        diagnostic.span(),
        diagnostic.severity().label(),
        diagnostic.message() + devices + " [" + diagnostic.id() + "]");
    diagnostic.notes().forEach(note -> printLine(note.span(), "note", note.message()));
  }

  JsonArray toJson(Collection<Diagnostic> diagnostics) {
    return array(diagnostics, this::toJson);
  }

  private JsonObject toJson(Diagnostic diagnostic) {
    JsonObject json = toJson(diagnostic.span());
    json.addProperty("severity", diagnostic.severity().label());
    json.addProperty("message", diagnostic.message());
    json.addProperty("id", diagnostic.id());
    JsonArray devices = new JsonArray();
    diagnostic.devices().forEach(devices::add);
    json.add("devices", devices);
    json.add("notes", array(diagnostic.notes(), this::toJson));
    json.add("fixes", array(diagnostic.fixes(), this::toJson));
    return json;
  }

  private JsonObject toJson(Note note) {
    JsonObject json = toJson(note.span());
    json.addProperty("message", note.message());
    return json;
  }

  private JsonObject toJson(Fix fix) {
    JsonObject json = new JsonObject();
    json.addProperty("title", fix.title());
    json.add("edits", array(fix.edits(), this::toJson));
    return json;
  }

  private JsonObject toJson(TextEdit edit) {
    JsonObject json = toJson(edit.span());
    json.addProperty("replacement", edit.replacement());
    return json;
  }

  private JsonObject toJson(Span span) {
    JsonObject json = new JsonObject();
    json.addProperty("path", terminal.display(span.path()));
    json.addProperty("line", span.line());
    json.addProperty("column", span.column());
    json.addProperty("endLine", span.file().lineOf(span.end()));
    json.addProperty("endColumn", span.file().columnOf(span.end()));
    return json;
  }

  private void printLine(Span span, String severity, String message) {
    String place = terminal.display(span.path()) + ":" + span.line() + ":" + span.column();
    String line = place + ": " + severity + ": " + message;
    // Text quoted from a source or a driver must not start a line or steer the terminal.
    terminal.out().println(CONTROL_CHARACTERS.matcher(line).replaceAll(" "));
  }

  private static <T> JsonArray array(Collection<T> items, Function<T, JsonObject> convert) {
    JsonArray array = new JsonArray();
    items.forEach(item -> array.add(convert.apply(item)));
    return array;
  }
}
