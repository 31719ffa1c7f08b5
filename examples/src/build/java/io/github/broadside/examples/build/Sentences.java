package io.github.broadside.examples.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A step of each library module's build. It makes each event and refusal print as its sentence, because a record cannot
 * inherit {@code toString} from an interface. One that has a {@code toString} of its own is left alone.
 */
@NullMarked
public final class Sentences {
    private Sentences() {}

    /** Takes the folder of a module's classes, which is on the class path. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        try (Stream<Path> paths = Files.walk(Path.of(arguments[0]))) {
            for (Path file :
                    paths.filter(path -> path.toString().endsWith(".class")).toList()) {
                var type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                if ("java/lang/Record".equals(type.superName) && reword(type)) {
                    var writer = new ClassWriter(0);
                    type.accept(writer);
                    Files.write(file, writer.toByteArray());
                }
            }
        }
    }

    private static boolean reword(ClassNode type) throws ClassNotFoundException {
        Optional<String> words = wording(load(type.name));
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode step : method.instructions) {
                if (words.isPresent() && step instanceof InvokeDynamicInsnNode made && made.name.equals("toString")) {
                    method.instructions.set(
                            step, new MethodInsnNode(Opcodes.INVOKEVIRTUAL, type.name, words.get(), method.desc));
                    return true;
                }
            }
        }
        return false;
    }

    private static Optional<String> wording(Class<?> type) {
        if (is(type, "Event")) {
            return Optional.of("sentence");
        }
        return is(type, "Refusal") ? Optional.of("message") : Optional.empty();
    }

    /** By name, because the dice module is built before these interfaces exist. */
    private static boolean is(Class<?> type, String name) {
        return type.getName().equals("io.github.broadside.core." + name)
                || Stream.of(type.getInterfaces()).anyMatch(face -> is(face, name));
    }

    private static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name.replace('/', '.'), false, ClassLoader.getSystemClassLoader());
    }
}
