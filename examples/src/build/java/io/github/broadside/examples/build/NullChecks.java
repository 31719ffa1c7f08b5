package io.github.broadside.examples.build;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypeReference;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeAnnotationNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A step of each library module's build. It makes every exported method and constructor begin by rejecting null for each
 * parameter that is not {@code @Nullable}, so that the source says this once, in its types, and no door can be forgotten.
 */
@NullMarked
public final class NullChecks {
    private static final String MESSAGE = " must not be null";
    private static final String NULLABLE = "Lorg/jspecify/annotations/Nullable;";

    private final Set<String> hiddenPackages;

    private NullChecks(ModuleDescriptor module, List<ClassNode> classes) {
        List<String> exported = module.exports().stream()
                .filter(export -> !export.isQualified())
                .map(export -> export.source().replace('.', '/'))
                .toList();
        hiddenPackages = Set.copyOf(classes.stream()
                .map(type -> packageOf(type.name))
                .filter(name -> !exported.contains(name))
                .toList());
    }

    /** Takes the folder of a module's classes. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Path folder = Path.of(arguments[0]);
        var module = ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(folder.resolve("module-info.class"))));
        List<ClassNode> classes = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file :
                    paths.filter(path -> path.toString().endsWith(".class")).toList()) {
                var type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                classes.add(type);
            }
        }
        var checks = new NullChecks(module, classes);
        for (ClassNode type : classes) {
            if (checks.guard(type)) {
                var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                type.accept(writer);
                Files.write(folder.resolve(type.name + ".class"), writer.toByteArray());
            }
        }
    }

    /** A hidden class, such as a game's rules, is reached only by the methods of its exported supertypes. */
    private Predicate<String> doorsOf(ClassNode type) throws ClassNotFoundException {
        if (isExported(type.name)) {
            return any -> true;
        }
        List<String> names = new ArrayList<>();
        for (String face : Stream.concat(type.interfaces.stream(), Stream.ofNullable(type.superName))
                .filter(this::isExported)
                .toList()) {
            Class<?> loaded = Class.forName(face.replace('/', '.'), false, ClassLoader.getSystemClassLoader());
            Stream.of(loaded.getMethods()).map(Method::getName).forEach(names::add);
        }
        return names::contains;
    }

    private boolean isExported(String name) {
        return name.startsWith("io/github/broadside/") && !hiddenPackages.contains(packageOf(name));
    }

    private static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1).replaceFirst("/$", "");
    }

    /** Whether anything was added. A class that was not compiled again has its checks already. */
    private boolean guard(ClassNode type) throws ClassNotFoundException {
        Predicate<String> doors = doorsOf(type);
        boolean changed = false;
        for (MethodNode method : type.methods) {
            boolean isDoor = (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0
                    && (method.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ABSTRACT)) == 0
                    && !method.name.equals("equals")
                    && doors.test(method.name);
            if (isDoor && !isGuarded(method)) {
                InsnList checks = checks(type, method);
                changed |= checks.size() > 0;
                method.instructions.insert(checks);
            }
        }
        return changed;
    }

    private static boolean isGuarded(MethodNode method) {
        return method.instructions.getFirst().getNext() instanceof LdcInsnNode constant
                && constant.cst.toString().endsWith(MESSAGE);
    }

    private static InsnList checks(ClassNode type, MethodNode method) {
        var checks = new InsnList();
        Type[] parameters = Type.getArgumentTypes(method.desc);
        int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        for (int place = 0; place < parameters.length; slot += parameters[place++].getSize()) {
            String name = nameOf(method, slot);
            if (parameters[place].getSort() < Type.ARRAY || isNullable(type, method, place, name)) {
                continue;
            }
            checks.add(new VarInsnNode(Opcodes.ALOAD, slot));
            checks.add(new LdcInsnNode(name + MESSAGE));
            checks.add(call(
                    "java/util/Objects", "requireNonNull", "(Ljava/lang/Object;Ljava/lang/String;)Ljava/lang/Object;"));
            checks.add(new InsnNode(Opcodes.POP));
            boolean isVarargs = (method.access & Opcodes.ACC_VARARGS) != 0 && place == parameters.length - 1;
            if (isVarargs && parameters[place].getElementType().getSort() == Type.OBJECT) {
                // This list takes no null item.
                checks.add(new VarInsnNode(Opcodes.ALOAD, slot));
                checks.add(call("java/util/List", "of", "([Ljava/lang/Object;)Ljava/util/List;"));
                checks.add(new InsnNode(Opcodes.POP));
            }
        }
        return checks;
    }

    private static MethodInsnNode call(String owner, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, owner.equals("java/util/List"));
    }

    private static String nameOf(MethodNode method, int slot) {
        return all(method.localVariables)
                .filter(variable -> variable.index == slot)
                .map(variable -> variable.name)
                .findFirst()
                .orElse("An argument");
    }

    /** Some compilers put the annotation of a record's component on its field, and not on a compact constructor. */
    private static boolean isNullable(ClassNode type, MethodNode method, int place, String name) {
        int parameter = TypeReference.newFormalParameterReference(place).getValue();
        Stream<TypeAnnotationNode> own = all(method.visibleTypeAnnotations).filter(note -> note.typeRef == parameter);
        Stream<TypeAnnotationNode> components = type.fields.stream()
                .filter(field ->
                        type.recordComponents != null && method.name.equals("<init>") && field.name.equals(name))
                .flatMap(field -> all(field.visibleTypeAnnotations));
        return Stream.concat(own, components).anyMatch(note -> note.desc.equals(NULLABLE) && !isOnATypeArgument(note));
    }

    private static boolean isOnATypeArgument(TypeAnnotationNode note) {
        return Objects.toString(note.typePath).contains(";");
    }

    private static <T> Stream<T> all(@Nullable List<T> items) {
        return items == null ? Stream.empty() : items.stream();
    }
}
