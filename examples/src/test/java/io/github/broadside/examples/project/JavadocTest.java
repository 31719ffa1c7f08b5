package io.github.broadside.examples.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExportsTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.github.broadside.examples.Launch;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JavadocTest {
    static List<Path> librarySources() throws IOException {
        try (Stream<Path> folders = Files.list(Launch.ROOT)) {
            return folders.filter(folder -> !folder.endsWith("examples"))
                    .map(module -> module.resolve("src/main/java"))
                    .filter(Files::isDirectory)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("librarySources")
    void everyExportedTypeAndMemberHasJavadoc(Path sources) throws IOException {
        assertThat(undocumented(sources)).isEmpty();
    }

    @Test
    void whatIsMissingIsFound(@TempDir Path sources) throws IOException {
        Files.writeString(sources.resolve("module-info.java"), "module m { exports shown; }");
        Files.writeString(sources.resolve("Hidden.java"), "package hidden; public class Hidden {}");
        Files.writeString(sources.resolve("Shown.java"), """
                package shown;
                public interface Shown {
                    void bare();
                    /** Said. */ void told();
                    @Override String toString();
                    private void own() {}
                    /** Said. */ enum Side { PORT; void own() {} }
                    /** Said. */ record Pair(int component) { public int twice() { return 2; } }
                }
                """);

        assertThat(undocumented(sources)).containsExactly("Shown", "Shown.bare", "Shown.Side.PORT", "Shown.Pair.twice");
    }

    private static List<String> undocumented(Path sources) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        List<String> missing = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(sources);
                var files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            var java = files.getJavaFileObjectsFromPaths(
                    paths.filter(path -> path.toString().endsWith(".java")).toList());
            var task = (JavacTask) javac.getTask(null, files, null, null, null, java);
            Vector<CompilationUnitTree> units = Vector.ofAll(task.parse());
            Vector<String> exported = units.filter(unit -> unit.getModule() != null)
                    .flatMap(unit -> Vector.ofAll(unit.getModule().getDirectives()))
                    .filter(directive -> directive instanceof ExportsTree exports && exports.getModuleNames() == null)
                    .map(exports -> ((ExportsTree) exports).getPackageName().toString());
            assertThat(exported).as("the exported packages").isNotEmpty();
            for (CompilationUnitTree unit : units) {
                if (exported.contains(String.valueOf(unit.getPackageName()))) {
                    var top = new TreePath(unit);
                    unit.getTypeDecls()
                            .forEach(type -> visit(Trees.instance(task), new TreePath(top, type), "", missing));
                }
            }
        }
        return missing;
    }

    private static void visit(Trees trees, TreePath path, String prefix, List<String> missing) {
        Declared declared = Declared.of(path.getLeaf());
        if (declared == null || !declared.isVisibleIn(path.getParentPath().getLeaf()) || declared.overrides()) {
            return;
        }
        String comment = trees.getDocComment(path);
        if (comment == null || comment.isBlank()) {
            missing.add(prefix + declared.name());
        }
        if (path.getLeaf() instanceof ClassTree type) {
            for (Tree member : type.getMembers()) {
                visit(trees, new TreePath(path, member), prefix + declared.name() + ".", missing);
            }
        }
    }

    private record Declared(CharSequence name, ModifiersTree modifiers) {
        static Declared of(Tree tree) {
            if (tree instanceof ClassTree type) {
                return new Declared(type.getSimpleName(), type.getModifiers());
            }
            if (tree instanceof MethodTree method) {
                return new Declared(method.getName(), method.getModifiers());
            }
            return tree instanceof VariableTree field ? new Declared(field.getName(), field.getModifiers()) : null;
        }

        boolean isVisibleIn(Tree owner) {
            Set<Modifier> flags = modifiers.getFlags();
            boolean allPublic = owner.getKind() == Tree.Kind.INTERFACE || owner.getKind() == Tree.Kind.ANNOTATION_TYPE;
            return allPublic
                    ? !flags.contains(Modifier.PRIVATE)
                    : flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED);
        }

        boolean overrides() {
            return modifiers.getAnnotations().stream()
                    .anyMatch(annotation ->
                            annotation.getAnnotationType().toString().equals("Override"));
        }
    }
}
