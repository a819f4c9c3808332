package dev.kiln.ui.editor;

import dev.kiln.assist.reading.ParameterHints;
import dev.kiln.lang.Program;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.changes.QuickUndo;
import dev.kiln.ui.editor.outline.OutlinePage;
import dev.kiln.ui.editor.problems.RulerQuickFix;
import dev.kiln.ui.editor.reading.Folds;
import dev.kiln.ui.editor.typing.BracketMatcher;
import dev.kiln.ui.editor.typing.DocumentTokens;
import dev.kiln.ui.preferences.EditorPreferences;
import dev.kiln.workspace.LiveChecks;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextViewerExtension6;
import org.eclipse.jface.text.IUndoManagerExtension;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.projection.ProjectionSupport;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.IFoldingCommandIds;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.texteditor.ChainedPreferenceStore;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.eclipse.ui.texteditor.SourceViewerDecorationSupport;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;

/**
 * The editor of OpenCL C. It holds no knowledge of the language: {@link LiveCheck} keeps the text
 * checked, and each feature {@linkplain #ask asks} its question of that check off the UI thread.
 */
public final class OpenClEditor extends TextEditor {
  public static final String ID = "dev.kiln.ui.editor";

  private static final String BRACKET_COLOUR = "matchingBracketColour";

  private final ListenerList<Runnable> checkListeners = new ListenerList<>();
  private final IPartListener2 visibility = new Visibility();
  private @Nullable Path path;
  private volatile @Nullable LiveCheck check;
  private @Nullable DocumentTokens tokens;
  private @Nullable Decorations decorations;
  private @Nullable OutlinePage outline;
  private @Nullable ProgramBar programBar;

  /** For changes on disk that the workspace does not hear of. */
  public static void checkAllAgain() {
    LiveChecks.shared().checker().filesChanged();
    LiveCheck.requestAll();
  }

  @Override
  protected void initializeEditor() {
    super.initializeEditor();
    setEditorContextMenuId("#OpenClEditorContext");
    setPreferenceStore(
        new ChainedPreferenceStore(
            new IPreferenceStore[] {EditorPreferences.store(), EditorsUI.getPreferenceStore()}));
    setSourceViewerConfiguration(new OpenClConfiguration(this, getPreferenceStore()));
  }

  @Override
  protected void initializeKeyBindingScopes() {
    setKeyBindingScopes(new String[] {"dev.kiln.ui.editorScope"});
  }

  /** The file, unless the text is not one on disk, such as an old revision. That is not checked. */
  public @Nullable Path path() {
    return path;
  }

  public ISourceViewer viewer() {
    return getSourceViewer();
  }

  public int caret() {
    return viewer().getSelectedRange().x;
  }

  public IUndoContext undoContext() {
    return ((IUndoManagerExtension) ((ITextViewerExtension6) viewer()).getUndoManager())
        .getUndoContext();
  }

  public DocumentTokens tokens() {
    IDocument document = viewer().getDocument();
    if (tokens == null || tokens.document() != document) {
      if (tokens != null) {
        tokens.dispose();
      }
      tokens = new DocumentTokens(document);
    }
    return tokens;
  }

  /** The last check, which may be of older text. */
  public @Nullable CheckedFile checked() {
    LiveCheck live = check;
    return live == null ? null : live.latest();
  }

  public Optional<CheckedFile> checkedIfCurrent() {
    return Optional.ofNullable(check).flatMap(LiveCheck::ifDone);
  }

  /** Waits for the check of the present text, except on the UI thread. */
  public Optional<CheckedFile> awaitChecked() {
    return Display.getCurrent() != null
        ? checkedIfCurrent()
        : Optional.ofNullable(check).flatMap(LiveCheck::await);
  }

  /**
   * Puts a question to the check of the present text, off the UI thread. The answer comes on the UI
   * thread, unless the text has changed by then.
   */
  public <T> void ask(Function<CheckedFile, T> question, Consumer<T> answer) {
    LiveCheck live = check;
    if (live != null) {
      live.ask(question, answer);
    }
  }

  public void whenChecked(Consumer<CheckedFile> action) {
    ask(Function.identity(), action);
  }

  /** Hears of each check, on the UI thread. */
  public void addCheckListener(Runnable listener) {
    checkListeners.add(listener);
  }

  public void removeCheckListener(Runnable listener) {
    checkListeners.remove(listener);
  }

  public void checkInside(Program program) {
    Optional.ofNullable(check).ifPresent(live -> live.pick(program));
  }

  public List<ParameterHints.Hint> parameterHints() {
    return decorations == null ? List.of() : decorations.hints();
  }

  /** Says in the status line why a command did nothing. */
  public void tell(String message) {
    // Unlike the editor's own error message, this one goes when the caret moves.
    Objects.requireNonNull(getAdapter(IEditorStatusLine.class)).setMessage(true, message, null);
  }

  void redrawRulers() {
    getVerticalRuler().update();
  }

  void chooseProgram() {
    whenChecked(Objects.requireNonNull(programBar)::pick);
  }

  Optional<OutlinePage> outline() {
    return Optional.ofNullable(outline);
  }

  @Override
  public void createPartControl(Composite parent) {
    Composite frame = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 3).applyTo(frame);
    programBar = new ProgramBar(this, frame);
    Composite body = new Composite(frame, SWT.NONE);
    body.setLayout(new FillLayout());
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(body);
    super.createPartControl(body);
    new ProjectionSupport((ProjectionViewer) viewer(), getAnnotationAccess(), getSharedColors())
        .install();
    applyFoldingPreference();
    getSite().getPage().addPartListener(visibility);
    connect();
  }

  @Override
  protected ISourceViewer createSourceViewer(Composite parent, IVerticalRuler ruler, int styles) {
    ISourceViewer viewer =
        new ProjectionViewer(parent, ruler, getOverviewRuler(), isOverviewRulerVisible(), styles);
    getSourceViewerDecorationSupport(viewer);
    return viewer;
  }

  @Override
  protected void configureSourceViewerDecorationSupport(SourceViewerDecorationSupport support) {
    PreferenceConverter.setDefault(
        EditorPreferences.store(), BRACKET_COLOUR, new RGB(140, 140, 140));
    support.setCharacterPairMatcher(new BracketMatcher(this::tokens));
    support.setMatchingCharacterPainterPreferenceKeys(
        EditorPreferences.MATCH_BRACKETS, BRACKET_COLOUR);
    super.configureSourceViewerDecorationSupport(support);
  }

  @Override
  protected void doSetInput(IEditorInput input) throws CoreException {
    disconnect();
    super.doSetInput(input);
    URI location = input instanceof IURIEditorInput located ? located.getURI() : null;
    path =
        location != null && "file".equals(location.getScheme())
            ? Path.of(location).normalize()
            : null;
    if (programBar != null) {
      connect();
    }
  }

  private void connect() {
    IDocument document = viewer().getDocument();
    if (document != null) {
      Folds.prepare((ProjectionViewer) viewer());
      decorations = new Decorations(this, (ProjectionViewer) viewer(), tokens());
      check = path == null ? null : new LiveCheck(path, document, this::show);
    }
  }

  private void disconnect() {
    LiveCheck live = check;
    if (decorations != null) {
      decorations.dispose();
    }
    if (live != null) {
      live.dispose();
    }
    decorations = null;
    check = null;
  }

  private void show(CheckedFile checked) {
    Objects.requireNonNull(decorations).show(checked);
    Objects.requireNonNull(programBar).show(checked);
    checkListeners.forEach(Runnable::run);
  }

  @Override
  protected void handleCursorPositionChanged() {
    super.handleCursorPositionChanged();
    if (decorations != null) {
      decorations.caretMoved();
    }
  }

  @Override
  protected void handlePreferenceStoreChanged(PropertyChangeEvent event) {
    super.handlePreferenceStoreChanged(event);
    if (viewer() != null && EditorPreferences.SWITCHES.contains(event.getProperty())) {
      applyFoldingPreference();
      Optional.ofNullable(check).ifPresent(LiveCheck::request);
    }
  }

  private void applyFoldingPreference() {
    ProjectionViewer viewer = (ProjectionViewer) viewer();
    if (viewer.isProjectionMode() != EditorPreferences.isOn(EditorPreferences.FOLDING)) {
      viewer.doOperation(ProjectionViewer.TOGGLE);
    }
  }

  @Override
  protected void createActions() {
    super.createActions();
    Map.of(
            IFoldingCommandIds.FOLDING_COLLAPSE, ProjectionViewer.COLLAPSE,
            IFoldingCommandIds.FOLDING_EXPAND, ProjectionViewer.EXPAND,
            IFoldingCommandIds.FOLDING_EXPAND_ALL, ProjectionViewer.EXPAND_ALL)
        .forEach(this::addViewerAction);
    addAction(IFoldingCommandIds.FOLDING_COLLAPSE_ALL, () -> Folds.collapseAll(this));
    setAction(ITextEditorActionConstants.RULER_CLICK, new RulerQuickFix(this, getVerticalRuler()));
    addViewerAction(
        ITextEditorActionDefinitionIds.CONTENT_ASSIST_CONTEXT_INFORMATION,
        ISourceViewer.CONTENTASSIST_CONTEXT_INFORMATION);
  }

  @Override
  protected void createUndoRedoActions() {
    super.createUndoRedoActions();
    QuickUndo.install(this, ITextEditorActionConstants.UNDO, ITextOperationTarget.UNDO);
    QuickUndo.install(this, ITextEditorActionConstants.REDO, ITextOperationTarget.REDO);
  }

  private void addViewerAction(String command, int operation) {
    addAction(
        command,
        () -> {
          ITextOperationTarget target = viewer().getTextOperationTarget();
          if (target.canDoOperation(operation)) {
            target.doOperation(operation);
          }
        });
  }

  private void addAction(String command, Runnable work) {
    Action action =
        new Action() {
          @Override
          public void run() {
            work.run();
          }
        };
    action.setActionDefinitionId(command);
    setAction(command, action);
  }

  @Override
  protected String[] collectContextMenuPreferencePages() {
    Stream<String> own =
        Stream.of("", ".colours", ".checks").map(page -> "dev.kiln.ui.preferences" + page);
    return Stream.concat(own, Stream.of(super.collectContextMenuPreferencePages()))
        .toArray(String[]::new);
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    if (type == IContentOutlinePage.class) {
      if (outline == null || (outline.getControl() != null && outline.getControl().isDisposed())) {
        outline = new OutlinePage(this);
      }
      return type.cast(outline);
    }
    return type == KernelReference.class ? type.cast(kernelAtCaret()) : super.getAdapter(type);
  }

  private @Nullable KernelReference kernelAtCaret() {
    CheckedFile checked = checked();
    return checked == null || viewer() == null ? null : KernelReference.at(checked, caret());
  }

  @Override
  public void dispose() {
    getSite().getPage().removePartListener(visibility);
    disconnect();
    if (tokens != null) {
      tokens.dispose();
    }
    super.dispose();
  }

  private final class Visibility implements IPartListener2 {
    @Override
    public void partVisible(IWorkbenchPartReference part) {
      ifOwn(part, live -> live.setVisible(true));
    }

    @Override
    public void partHidden(IWorkbenchPartReference part) {
      ifOwn(part, live -> live.setVisible(false));
    }

    /** Headers outside the workspace may have changed while the user was away. */
    @Override
    public void partActivated(IWorkbenchPartReference part) {
      ifOwn(part, LiveCheck::request);
    }

    private void ifOwn(IWorkbenchPartReference part, Consumer<LiveCheck> action) {
      if (part.getPart(false) == OpenClEditor.this) {
        Optional.ofNullable(check).ifPresent(action);
      }
    }
  }
}
