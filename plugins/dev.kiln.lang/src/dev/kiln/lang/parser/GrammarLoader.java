package dev.kiln.lang.parser;

import dev.kiln.lang.xtext.ast.AstPackage;
import dev.kiln.lang.xtext.services.OpenClGrammarAccess;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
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

  private GrammarLoader() {
    super(FILE, null);
  }

  static OpenClGrammarAccess load() {
    return new OpenClGrammarAccess(new GrammarLoader());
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
    // EMF resolves references and fills its tables lazily, which threads must not race to do.
    EcoreUtil.resolveAll(resource);
    for (EClassifier classifier : AstPackage.eINSTANCE.getEClassifiers()) {
      ((EClass) classifier).getEStructuralFeature("");
    }
    return (Grammar) resource.getContents().get(0);
  }
}
