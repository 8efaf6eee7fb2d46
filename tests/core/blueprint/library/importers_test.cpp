#include "core/blueprint/library/importers.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

class ImportersTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString file(const QString &name, const QByteArray &bytes = "inputs: {}\n") const
    {
        return writeFile(m_folder->filePath(name), bytes);
    }

    QString blueprint(const QString &name, const QByteArray &import) const
    {
        return file(name, "tosca_definitions_version: cloudify_dsl_1_4\r\nimports:\r\n  - " + import);
    }

private slots:
    void init() { m_folder.emplace(); }

    void mainFilesAreFoundThroughOtherIncludesNearestFirst()
    {
        const QString part = file("app/my parts/part.yaml");
        blueprint("app/my parts/middle.yaml", "part.yaml");
        const QString near = blueprint("app/z.yaml", "db--my parts/middle.yaml");
        const QString far = blueprint("other/a.yml", "../app/my parts/./part.yaml");
        file("app/part.yaml");
        blueprint("app/namesake.yaml", "part.yaml");
        blueprint("app/comment.yaml", "cloudify/types/types.yaml # my parts/part.yaml");
        file("app/broken.yaml", "imports: [my parts/part.yaml");
        QCOMPARE(library::findImporters(part), QStringList({near, far}));
        QCOMPARE(library::findImporters(part, {far}), QStringList({far, near}));
        QCOMPARE(library::findImporters(near), QStringList());
    }

    void unsavedTextStandsInForTheFile()
    {
        const QString part = file("part.yaml");
        const QString main = blueprint("main.yaml", "part.yaml");
        const library::ImportOptions options{.unsaved = {{main, SourceFile::fromText(main, "imports: []")}}};
        QCOMPARE(library::findImporters(part, {main}, options), QStringList());
    }

    void onlyAnOpenFileIsFoundOutsideTheRepository()
    {
        const QString part = file("repository/part.yaml");
        file("repository/.git/HEAD");
        const QString outside = blueprint("main.yaml", "repository/part.yaml");
        QCOMPARE(library::findImporters(part), QStringList());
        QCOMPARE(library::findImporters(part, {outside}), QStringList(outside));
    }

    void aCircleOfImportsEnds()
    {
        const QString first = blueprint("first.yaml", "second.yaml");
        blueprint("second.yaml", "first.yaml");
        const QString main = blueprint("main.yaml", "second.yaml");
        QCOMPARE(library::findImporters(first), QStringList(main));
    }
};

CYANO_TEST(ImportersTest)
#include "importers_test.moc"
