package dev.kiln.lang.diagnostic;

import dev.kiln.lang.source.Span;
import java.util.List;

/**
 * A problem, whoever found it.
 *
 * @param id stable, and named for the mistake
 * @param devices the devices whose drivers reported it; empty if only Kiln's own checks did
 */
public record Diagnostic(
    String id,
    Severity severity,
    String message,
    Span span,
    List<Note> notes,
    List<Fix> fixes,
    List<String> devices) {

  public static Diagnostic of(String id, Severity severity, String message, Span span) {
    return new Diagnostic(id, severity, message, span, List.of(), List.of(), List.of());
  }

  public Diagnostic withSeverity(Severity severity) {
    return new Diagnostic(id, severity, message, span, notes, fixes, devices);
  }

  public Diagnostic withNotes(List<Note> notes) {
    return new Diagnostic(id, severity, message, span, notes, fixes, devices);
  }

  public Diagnostic withFixes(List<Fix> fixes) {
    return new Diagnostic(id, severity, message, span, notes, fixes, devices);
  }

  public Diagnostic withDevices(List<String> devices) {
    return new Diagnostic(id, severity, message, span, notes, fixes, devices);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }
}
