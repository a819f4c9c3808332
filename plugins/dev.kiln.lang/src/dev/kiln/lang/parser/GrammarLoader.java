package dev.kiln.lang.parser;

import dev.kiln.lang.xtext.ast.AstPackage;
import dev.kiln.lang.xtext.services.OpenClGrammarAccess;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.BinaryResourceImpl;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.service.GrammarProvider;

/**
 * Loads the compiled grammar directly. Xtext's own way needs Guice, which takes longer to start
 * than a file takes to check, and Eclipse's runtime, which the command line does without.
 */
final class GrammarLoader extends GrammarProvider {
  private static final String FILE = "/dev/kiln/lang/xtext/OpenCl.xtextbin";

  /** For each class of node, the names of its features in the order of their ids. */
  private static final String[][] FEATURES =
      AstPackage.eINSTANCE.getEClassifiers().stream()
          .sorted(Comparator.comparingInt(EClassifier::getClassifierID))
          .map(type -> ((EClass) type).getEAllStructuralFeatures())
          .map(all -> all.stream().map(EStructuralFeature::getName).toArray(String[]::new))
          .toArray(String[][]::new);

  private GrammarLoader() {
    super(FILE, null);
  }

  static OpenClGrammarAccess load() {
    return new OpenClGrammarAccess(new GrammarLoader());
  }

  /** A node has so few features that a search is quicker than EMF's map. */
  static int featureId(EObject node, String name) {
    String[] names = FEATURES[node.eClass().getClassifierID()];
    int id = names.length - 1;
    while (names[id].hashCode() != name.hashCode() || !names[id].equals(name)) {
      id--;
    }
    return id;
  }

  @Override
  public Grammar getGrammar(Object requestor) {
    ResourceSet resources = new ResourceSetImpl();
    resources.getPackageRegistry().put(EcorePackage.eNS_URI, EcorePackage.eINSTANCE);
    resources.getPackageRegistry().put(XtextPackage.eNS_URI, XtextPackage.eINSTANCE);
    resources.getPackageRegistry().put(AstPackage.eNS_URI, AstPackage.eINSTANCE);
    Resource resource = new BinaryResourceImpl(URI.createURI("classpath:" + FILE));
    resources.getResources().add(resource);
    try (InputStream bytes = GrammarLoader.class.getResourceAsStream(FILE)) {
      resource.load(new ByteArrayInputStream(bytes.readAllBytes()), Map.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // EMF resolves references lazily, which threads must not race to do.
    EcoreUtil.resolveAll(resource);

    return (Grammar) resource.getContents().get(0);
  }
}
