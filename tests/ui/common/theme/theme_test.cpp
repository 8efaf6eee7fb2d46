#include "tests/support/testing.h"
#include "tests/ui/support/contrast.h"
#include "ui/common/theme/widgets.h"

#include <QDir>
#include <QTextDocument>

using namespace cyano::test;
using namespace cyano::ui;

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyInkStandsOutFromEveryPaper()
    {
        using enum Role;
        QStringList faint;
        const auto check = [&](const QColor &ink, const QColor &paper, double least) {
            if (contrast(ink, paper) < least)
                faint.append(ink.name() + " on " + paper.name());
        };
        for (const Theme::Mode mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
            Theme::instance()->setMode(mode);
            for (const Role ground : {Window, Panel, Canvas, Node, Container, SelectedRow}) {
                const QColor paper = theme::color(ground);
                for (const Role ink :
                     {Text, SecondaryText, Accent, Done, Warning, Failed, Network, Function}) {
                    check(theme::color(ink), paper, 4.5);
                    // Chips, notes and banners. In a selected row, only an icon lies on its tint.
                    const QColor tinted = over(theme::tint(ink), paper);
                    check(theme::color(ink), tinted, ground == SelectedRow ? 3 : 4.5);
                    check(theme::color(Text), tinted, 4.5);
                }
                check(theme::color(Edge), paper, 3);
            }
            for (const Role button : {Accent, Failed})
                check(theme::color(OnAccent), theme::color(button), 4.5);
        }
        QCOMPARE(faint.join(", "), QString());
    }

    void openWidgetsFollowAChangeOfTheme()
    {
        Theme::instance()->setMode(Theme::Mode::Light);
        Label label("text", Font::Body, Role::Failed);
        Theme::instance()->setMode(Theme::Mode::Dark);
        QTRY_COMPARE(label.grab().toImage().pixelColor(0, 0), QColor(0x161C27));
        QCOMPARE(label.palette().windowText().color(), QColor(0xFF7B72));
    }

    void everyIconDrawsSomething()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            const QImage drawn = theme::icon(file.baseName()).pixmap(32).toImage();
            QImage blank = drawn;
            blank.fill(Qt::transparent);
            QVERIFY2(drawn != blank, qPrintable(file.baseName()));
        }
    }

    void theMostDerivedMeaningfulNameChoosesTheIcon()
    {
        QCOMPARE(theme::glyphForType({"cloudify.nodes.Root", "cloudify.nodes.VirtualIP", "my.Address"}).icon,
                 "floating-ip");
        QCOMPARE(
            theme::glyphForType({"cloudify.nodes.Root", "cloudify.nodes.Compute", "my.DatabaseHost"}).icon,
            "server");
        QCOMPARE(theme::glyphForType({}).icon, "generic");
    }

    void anOfficialPluginsServiceChoosesTheIcon()
    {
        const QStringList cases{"nodes.aws.rds.Instance database",
                                "nodes.aws.rds.SubnetGroup database",
                                "nodes.aws.autoscaling.Policy group",
                                "nodes.aws.iam.Policy shield",
                                "nodes.aws.s3.Bucket bucket",
                                "nodes.aws.SQS.Queue queue",
                                "nodes.aws.cloudwatch.Rule monitor",
                                "nodes.aws.ec2.EBSAttachment volume",
                                "azure.nodes.network.LoadBalancer.Rule balancer",
                                "nodes.azure.compute.ManagedCluster cluster",
                                "gcp.nodes.Topic queue",
                                "nodes.kubernetes.resources.Service balancer",
                                "nodes.helm.Release module",
                                "nodes.ansible.Playbook script",
                                "nodes.docker.image container",
                                "nodes.vsphere.Datastore storage",
                                "nodes.MessageBusServer queue",
                                "nodes.SharedNetwork network",
                                "nodes.OracleDatabase database",
                                "nodes.Keycloak generic",
                                "nodes.Portal generic",
                                "nodes.aws.ec2.NetworkAclEntry shield",
                                "nodes.openstack.NetworkShare storage",
                                "nodes.keys.RSAKey key",
                                "nodes.File file"};
        for (const QString &line : cases) {
            const QString type = line.section(u' ', 0, 0);
            QCOMPARE(type + u' ' + theme::glyphForType({"cloudify.nodes.Root", "cloudify." + type}).icon,
                     line);
        }
        const QStringList sharedCluster{"cloudify.nodes.SharedResource",
                                        "cloudify.nodes.kubernetes.resources.SharedCluster"};
        QCOMPARE(theme::glyphForType(sharedCluster).icon, "cluster");
    }

    void aToolTipShowsMarkupAsText()
    {
        QTextDocument shown;
        shown.setHtml(theme::plainToolTip("<b>a</b> & %1"));
        QCOMPARE(shown.toPlainText(), "<b>a</b> & %1");
    }
};

CYANO_TEST(ThemeTest)
#include "theme_test.moc"
