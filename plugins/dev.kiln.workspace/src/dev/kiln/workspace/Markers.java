package dev.kiln.workspace;

import dev.kiln.build.DiagnosticMerger;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;

/** Writes diagnostics as markers. */
public final class Markers {
  /** The type of the builder's markers on files. */
  public static final String PROBLEM = WorkspacePlugin.ID + ".problem";

  /** The type of markers on a project whose devices are absent. */
  public static final String DEVICE_PROBLEM = WorkspacePlugin.ID + ".deviceProblem";

  /** The attribute with the diagnostic's id. */
  public static final String ID = "kilnId";

  /** The attribute with the reporting devices' names, a line each. */
  public static final String DEVICES = "kilnDevices";

  /** The attribute with the diagnostic's notes, a line each. */
  public static final String NOTES = "kilnNotes";

  /** The attribute that is true unless the live check finds the problem too. */
  public static final String DRIVER_ONLY = "kilnDriverOnly";

  /** Eclipse refuses attributes of over 64 KiB. */
  private static final int MAX_TEXT_LENGTH = 8000;

  private Markers() {}

  /** Makes these the resource's markers of this type. Those that are right already stay. */
  public static void replace(IResource resource, String type, List<Diagnostic> diagnostics)
      throws CoreException {
    replaceAll(resource, type, diagnostics.stream().map(Markers::attributesOf).toList());
  }

  /** As {@link #replace}, for warnings that have no place in a file. */
  public static void replaceWarnings(IResource resource, String type, List<String> messages)
      throws CoreException {
    replaceAll(
        resource, type, messages.stream().map(text -> common(Severity.WARNING, text)).toList());
  }

  private static void replaceAll(IResource resource, String type, List<Map<String, Object>> wanted)
      throws CoreException {
    Set<Map<String, Object>> missing = new LinkedHashSet<>(wanted);
    List<IMarker> outdated = new ArrayList<>();
    for (IMarker marker : resource.findMarkers(type, false, IResource.DEPTH_ZERO)) {
      if (!missing.remove(marker.getAttributes())) {
        outdated.add(marker);
      }
    }
    if (missing.isEmpty() && outdated.isEmpty()) {
      return;
    }
    IWorkspace workspace = resource.getWorkspace();
    workspace.run(
        monitor -> {
          workspace.deleteMarkers(outdated.toArray(IMarker[]::new));
          for (Map<String, Object> attributes : missing) {
            resource.createMarker(type, attributes);
          }
        },
        workspace.getRuleFactory().markerRule(resource),
        IWorkspace.AVOID_UPDATE,
        null);
  }

  private static Map<String, Object> attributesOf(Diagnostic diagnostic) {
    List<String> devices = diagnostic.devices();
    String names = devices.isEmpty() ? "" : " (" + String.join(", ", devices) + ")";
    Map<String, Object> attributes = common(diagnostic.severity(), diagnostic.message() + names);
    Span span = diagnostic.span();
    attributes.put(IMarker.LINE_NUMBER, span.line());
    attributes.put(IMarker.CHAR_START, span.start());
    attributes.put(IMarker.CHAR_END, span.end());
    attributes.put(ID, diagnostic.id());
    attributes.put(DEVICES, String.join("\n", devices));
    attributes.put(NOTES, shortened(notesOf(diagnostic)));
    attributes.put(DRIVER_ONLY, !DiagnosticMerger.isKilnsOwn(diagnostic));
    return attributes;
  }

  private static Map<String, Object> common(Severity severity, String message) {
    Map<String, Object> attributes = new HashMap<>();
    attributes.put(IMarker.MESSAGE, shortened(message.strip()));
    attributes.put(
        IMarker.SEVERITY,
        switch (severity) {
          case ERROR -> IMarker.SEVERITY_ERROR;
          case WARNING -> IMarker.SEVERITY_WARNING;
          case NOTE -> IMarker.SEVERITY_INFO;
        });
    return attributes;
  }

  private static String notesOf(Diagnostic diagnostic) {
    return diagnostic.notes().stream()
        .map(
            note ->
                note.span().path().getFileName() + ":" + note.span().line() + ": " + note.message())
        .collect(Collectors.joining("\n"));
  }

  private static String shortened(String text) {
    return text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "…" : text;
  }
}
