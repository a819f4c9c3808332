package dev.kiln.workspace;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;

/**
 * The files whose text changed.
 *
 * @param addsOrRemoves whether any came or went, which can change what an include finds
 */
public record FileChanges(Set<Path> files, boolean addsOrRemoves) {
  public static final FileChanges NONE = new FileChanges(Set.of(), false);

  public static FileChanges of(IResourceDelta delta) {
    Set<Path> files = new HashSet<>();
    boolean addsOrRemoves = collect(delta, files);
    return new FileChanges(files, addsOrRemoves);
  }

  public boolean isEmpty() {
    return files.isEmpty() && !addsOrRemoves;
  }

  public FileChanges and(FileChanges other) {
    Set<Path> all = new HashSet<>(files);
    all.addAll(other.files);
    return new FileChanges(all, addsOrRemoves || other.addsOrRemoves);
  }

  private static boolean collect(IResourceDelta delta, Set<Path> files) {
    IResource resource = delta.getResource();
    boolean addsOrRemoves = delta.getKind() != IResourceDelta.CHANGED;
    int textFlags = IResourceDelta.CONTENT | IResourceDelta.REPLACED;
    if (resource.getType() == IResource.FILE
        && (addsOrRemoves || (delta.getFlags() & textFlags) != 0)) {
      WorkspaceFiles.path(resource).ifPresent(files::add);
    }
    for (IResourceDelta child : delta.getAffectedChildren()) {
      addsOrRemoves |= collect(child, files);
    }
    return addsOrRemoves;
  }
}
