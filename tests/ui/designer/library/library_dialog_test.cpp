#include "core/base/home.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/built_in_plugins.h"
#include "core/blueprint/library/import_map.h"
#include "core/blueprint/library/plugin_library.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/gui.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/library/library_dialog.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTcpSocket>

using namespace cyano;
using namespace cyano::test;
using ui::LibraryDialog;

class LibraryDialogTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<LibraryDialog> m_dialog;
    const int builtIn = int(library::builtInPlugins().size());

    template <typename Widget>
    Widget *onPage() const
    {
        return m_dialog->findChild<QTabWidget *>()->currentWidget()->findChild<Widget *>();
    }

    QAbstractItemView *list() const { return onPage<QAbstractItemView>(); }

    bool says(const QString &text) const
    {
        return QTest::qWaitFor(
            [&] { return onPage<ui::Banner>()->isVisible() && onPage<ui::Banner>()->text().contains(text); },
            patienceMs);
    }

    bool hasRows(int count) const
    {
        return QTest::qWaitFor([&] { return list()->model()->rowCount() == count; }, patienceMs);
    }

    bool open(LibraryDialog::Page page) const
    {
        m_dialog->showPage(page);
        return showWindow(m_dialog.get());
    }

    QString file(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(m_folder.filePath(name), bytes);
    }

private slots:
    void init()
    {
        useNoProxy();
        QDir(homePath()).removeRecursively();
        m_dialog = std::make_unique<LibraryDialog>(false);
    }

    void cleanup() { m_dialog.reset(); }

    void addsAndRemovesAPluginWithKeys()
    {
        const QSignalSpy changed(m_dialog.get(), &LibraryDialog::changed);
        QVERIFY(open(LibraryDialog::Page::Plugins));
        const QAbstractItemModelTester tester(list()->model());
        QVERIFY(!findButton(m_dialog.get(), "Add Plugin"));
        typeText(file("dns/plugin.yaml", pluginYaml("dns", "1.2")) + u'\n');
        QVERIFY(says("Added cloudify-dns-plugin 1.2"));
        QVERIFY(hasRows(builtIn + 1));
        QCOMPARE(changed.size(), 1);

        pressKey(Qt::Key_Backtab);
        pressKey(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "plugin:cloudify-dns-plugin");
        pressKey(Qt::Key_Delete);
        QVERIFY(says("Remove cloudify-dns-plugin 1.2?"));
        QVERIFY(findButton(m_dialog.get(), "Keep")->hasFocus());
        pressKey(Qt::Key_Backtab);
        pressKey(Qt::Key_Space);
        QVERIFY(hasRows(builtIn));
        QCOMPARE(changed.size(), 2);
        QCOMPARE(library::listPlugins()->size(), builtIn);

        QVERIFY(clickRow(list(), "cloudify-openstack-plugin 3.3.9"));
        QVERIFY(!findButton(m_dialog.get(), "Remove…"));
        pressKey(Qt::Key_Escape);
        QVERIFY(!m_dialog->isVisible());
    }

    void addsADroppedArchiveAndKeepsItWhenAsked()
    {
        QVERIFY(open(LibraryDialog::Page::Plugins));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file(
            "my dns.zip", makeArchive(ArchiveFormat::Zip, {{"dns/plugin.yaml", pluginYaml("dns", "2")}})))});
        QDragEnterEvent enter({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_dialog.get(), &enter);
        QApplication::sendEvent(m_dialog.get(), &drop);
        QVERIFY(clickRow(list(), "cloudify-dns-plugin 2"));
        QVERIFY(clickButton(m_dialog.get(), "Remove…"));
        QVERIFY(clickButton(m_dialog.get(), "Keep"));
        QVERIFY(!onPage<ui::Banner>()->isVisible());
        QCOMPARE(library::listPlugins()->size(), builtIn + 1);
    }

    void staysAliveWhileAServerIsSilent()
    {
        HttpServer server;
        QTcpSocket *connection = nullptr;
        const QString url = server.handle("/dns.yaml", [&](QTcpSocket *socket) { connection = socket; });
        const QSignalSpy changed(m_dialog.get(), &LibraryDialog::changed);
        QVERIFY(open(LibraryDialog::Page::Plugins));
        typeText(url + u'\n');
        QTRY_VERIFY_WITH_TIMEOUT(connection, patienceMs);
        QVERIFY(clickButton(m_dialog.get(), "Cancel"));

        server.serve("/dns.yaml", "", "503 Busy");
        QVERIFY(clickButton(m_dialog.get(), "Add Plugin"));
        QVERIFY(says("503 Busy"));
        QCOMPARE(changed.size(), 0);
        server.serve("/dns.yaml", pluginYaml("dns", "3"));
        QVERIFY(clickButton(m_dialog.get(), "Add Plugin"));
        QVERIFY(says("Added cloudify-dns-plugin 3"));

        connection = nullptr;
        typeText(server.handle("/slow.yaml", [&](QTcpSocket *socket) { connection = socket; }) + u'\n');
        QTRY_VERIFY_WITH_TIMEOUT(connection, patienceMs);
        m_dialog.reset();
        QTRY_COMPARE_WITH_TIMEOUT(connection->state(), QAbstractSocket::UnconnectedState, patienceMs);
    }

    void addsABlueprintByBrowsing()
    {
        const QString path = file("net/blueprint.yaml", "tosca_definitions_version: cloudify_dsl_1_3\n");
        QVERIFY(open(LibraryDialog::Page::Blueprints));
        QTRY_VERIFY_WITH_TIMEOUT(onPage<ui::EmptyState>()->isVisible(), patienceMs);
        QVERIFY(clickButton(m_dialog.get(), "Browse…"));
        QTRY_COMPARE_WITH_TIMEOUT(QApplication::activeWindow(), onPage<QFileDialog>(), patienceMs);
        typeText(path);
        if (QApplication::activePopupWidget())
            pressKey(Qt::Key_Escape); // The chooser's completions.
        pressKey(Qt::Key_Return);
        QCOMPARE(onPage<QLineEdit>()->text(), path);
        m_dialog->activateWindow();
        QTRY_COMPARE_WITH_TIMEOUT(QApplication::activeWindow(), m_dialog.get(), patienceMs);
        typeText("lan\n");
        QVERIFY(hasRows(1));
        QCOMPARE(library::listBlueprints()->first().id, "lan");
    }

    void mapsADeadImportFromItsDiagnostic()
    {
        const QString address = "https://types.invalid/dns.yaml";
        const OpenBlueprint blueprint(
            "tosca_definitions_version: cloudify_dsl_1_3\nimports:\n  - cloudify/types/types.yaml\n  - "
            + address + "\nnode_templates:\n  a: {type: dns.nodes.Thing}\n");
        connect(m_dialog.get(), &LibraryDialog::changed, blueprint->workspace(),
                &ui::Workspace::importsChanged);
        const Diagnostic fault = blueprint->diagnostics().value(0);
        QCOMPARE(LibraryDialog::remedyTitle(fault), "Map the address to a local file…");
        QCOMPARE(LibraryDialog::remedyTitle({.code = "unknown-type", .subject = "x"}), QString());

        m_dialog->showRemedy(fault);
        QVERIFY(showWindow(m_dialog.get()));
        typeText(file("copy.yaml", pluginYaml("dns", "1")) + u'\n');
        QTRY_VERIFY_WITH_TIMEOUT(blueprint->diagnostics().isEmpty(), patienceMs);

        QVERIFY(clickRow(list(), address));
        QVERIFY(clickButton(m_dialog.get(), "Remove…"));
        QVERIFY(clickButton(m_dialog.get(), "Remove"));
        QTRY_COMPARE_WITH_TIMEOUT(blueprint->diagnostics().size(), 1, patienceMs);
    }
};

CYANO_TEST(LibraryDialogTest)
#include "library_dialog_test.moc"
