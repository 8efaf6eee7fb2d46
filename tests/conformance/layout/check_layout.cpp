// check_layout SHARED_FOLDER [--verbose]
// Lays out every valid real blueprint, and compares its crossings with those of Graphviz's dot.

#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/import_chain.h"
#include "tests/conformance/layout/real_cases.h"
#include "tests/core/blueprint/layout/faults.h"

#include <QDirIterator>
#include <QProcess>
#include <QTextStream>

using namespace cyano;

namespace {

constexpr double allowedRatio = 1.5;

/// A container is a cluster with a node for its header. Edges end at the cluster's border, as ours do.
QByteArray toDot(const layout::Layout &layout)
{
    QString text = "digraph { compound=true; node [shape=box, fixedsize=true, label=\"\", height=0.72];\n";
    const std::function<void(int)> addContents = [&](int container) {
        for (int i = 0; i < layout.boxes.size(); ++i) {
            const layout::Box &box = layout.boxes.at(i);
            if (box.parent != container)
                continue;
            text += box.isOpen() ? QString("subgraph cluster%1 {\n").arg(i) : QString();
            text += QString("n%1 [width=%2];\n")
                        .arg(i)
                        .arg((box.isOpen() ? box.titleWidth : box.rect.width()) / 72);
            addContents(i);
            text += box.isOpen() ? u"}\n" : u"";
        }
    };
    addContents(-1);
    for (const layout::Wire &wire : layout.wires) {
        text += QString("n%1 -> n%2 [").arg(wire.from).arg(wire.to);
        if (layout.boxes.at(wire.from).isOpen() && !layout.isWithin(wire.to, wire.from))
            text += QString("ltail=cluster%1 ").arg(wire.from);
        if (layout.boxes.at(wire.to).isOpen() && !layout.isWithin(wire.from, wire.to))
            text += QString("lhead=cluster%1").arg(wire.to);
        text += "];\n";
    }
    return QString(text + u'}').toUtf8();
}

/// Takes a line of dot's plain format: `edge TAIL HEAD COUNT X Y X Y ...`, the points of cubic curves.
layout::Route flattened(const QList<QByteArray> &fields)
{
    const auto point = [&](int i) {
        return QPointF(fields[4 + 2 * i].toDouble(), fields[5 + 2 * i].toDouble()) * 72;
    };
    layout::Route line{point(0)};
    for (int first = 0; first + 3 < fields[3].toInt(); first += 3) {
        for (int step = 1; step <= 7; ++step) {
            const qreal t = step / 7.0;
            const qreal s = 1 - t;
            line.append(s * s * s * point(first) + 3 * s * s * t * point(first + 1)
                        + 3 * s * t * t * point(first + 2) + t * t * t * point(first + 3));
        }
    }
    return line;
}

Result<int> crossingsOfDot(const layout::Layout &layout)
{
    if (layout.wires.size() < 2)
        return 0;
    QProcess dot;
    dot.start("dot", {"-Tplain"});
    dot.write(toDot(layout));
    dot.closeWriteChannel();
    if (!dot.waitForFinished(-1) || dot.exitCode() != 0)
        return fail("dot failed: " + dot.errorString() + ' ' + QString::fromUtf8(dot.readAllStandardError()));
    QList<layout::Route> lines;
    for (const QByteArray &line : dot.readAllStandardOutput().split('\n')) {
        if (line.startsWith("edge "))
            lines.append(flattened(line.split(' ')));
    }
    // Curves that run side by side can weave, so only a pair that ends up swapped counts against dot. Ours
    // all count.
    int crossings = 0;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        for (qsizetype other = 0; other < i; ++other)
            crossings += test::crossingsOf({lines[i], lines[other]}) % 2;
    }
    return crossings;
}

Result<layout::LayoutPtr> layOutCase(const QDir &real, const Value &entry)
{
    const auto file = SourceFile::read(real.absoluteFilePath(entry["main"].string()));
    const auto map = library::ImportMap::read(real.absoluteFilePath(entry["import_map"].string()));
    if (!file || !map)
        return file ? map.failure() : file.failure();
    static yaml::DocumentCache cache;
    library::ImportChain imports({true, *map});
    const layout::LayoutPtr layout = layout::layOut(*dsl::compile(*file, imports, {.cache = &cache}));
    if (layout->boxes.size() != entry["plan"]["nodes"].map().size())
        return fail("not every node is drawn");
    return layout;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QTextStream out(stdout);
    const QDir real(arguments.value(1) + "/conformance/real");
    const ValueList cases = test::validCases(real);
    if (cases.isEmpty()) {
        out << "usage: check_layout SHARED_FOLDER [--verbose]\n";
        return 2;
    }

    int failed = 0;
    int ours = 0;
    int theirs = 0;
    int overlaps = 0;
    for (const Value &entry : cases) {
        const QString &id = entry["id"].string();
        const Result<layout::LayoutPtr> layout = layOutCase(real, entry);
        const Result<int> baseline = layout ? crossingsOfDot(**layout) : layout.failure();
        const QStringList faults = baseline ? test::faultsOf(**layout) : QStringList(baseline.error());
        for (const QString &fault : faults)
            out << "FAIL " << id << ": " << fault << Qt::endl;
        failed += !faults.isEmpty();
        if (!baseline)
            continue;
        const int crossings = test::crossingsOf(test::routesOf(**layout));
        ours += crossings;
        theirs += *baseline;
        overlaps += test::overlapsOf(**layout);
        if (arguments.contains("--verbose") && crossings + *baseline > 0)
            out << id << ": " << crossings << " crossings, dot " << *baseline << Qt::endl;
    }
    out << ours << " crossings against dot's " << theirs << " (at most " << allowedRatio << " times); "
        << overlaps << " shared stretches\n"
        << cases.size() - failed << " passed, " << failed << " failed\n";
    return failed == 0 && ours <= allowedRatio * theirs ? 0 : 1;
}
