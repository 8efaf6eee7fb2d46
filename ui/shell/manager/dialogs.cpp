#include "ui/shell/manager/dialogs.h"

#include "ui/common/theme/prompts.h"
#include "ui/console/run/form_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>

namespace cyano::ui {

using manager::ManagerTarget;
using manager::Profile;

namespace {

class FieldsDialog : public FormDialog
{
    Q_OBJECT

protected:
    using FormDialog::FormDialog;

    QLineEdit *addField(const QString &name, const QString &hint)
    {
        auto *field = new QLineEdit;
        field->setAccessibleName(name);
        field->setPlaceholderText(hint);
        form()->addWidget(new Label(name));
        form()->addWidget(field);
        form()->addSpacing(theme::unit);
        return field;
    }

    QLineEdit *addFileField(const QString &name, const QString &hint, const QString &filter)
    {
        QLineEdit *field = addField(name, hint);
        QAction *browse = field->addAction(theme::icon("folder"), QLineEdit::TrailingPosition);
        browse->setText(tr("Choose a file"));
        connect(browse, &QAction::triggered, this, [this, field, name, filter] {
            chooseFileToOpen(this, name, QDir::homePath(), {filter, tr("All files (*)")},
                             [field](const QString &path) { field->setText(path); });
        });
        return field;
    }
};

class ProfileDialog : public FieldsDialog
{
    Q_OBJECT

public:
    ProfileDialog(Managers *managers, const Profile &profile, QWidget *parent)
        : FieldsDialog(tr("Connect to a Cloudify Manager"), {}, parent),
          m_managers(managers),
          m_address(addField(tr("Address"), "https://manager.example.com")),
          m_username(addField(tr("User"), tr("Empty to use a token"))),
          m_secret(addField(tr("Password or token"),
                            profile.isInKeychain ? tr("Kept in the keyring") : QString())),
          m_tenant(addField(tr("Tenant"), Profile().tenant)),
          m_certificate(addFileField(tr("CA certificate"), tr("Empty to trust the system's authorities"),
                                     tr("Certificates (*.pem *.crt)"))),
          m_name(addField(tr("Name"), tr("By default, the manager's host name"))),
          m_remember(new QCheckBox(tr("&Keep the password or token in the keyring")))
    {
        m_secret->setEchoMode(QLineEdit::Password);
        m_name->setReadOnly(!profile.name.isEmpty());
        form()->addWidget(m_remember);
        fillIn(profile);
        m_remember->setChecked(profile.name.isEmpty() || profile.isInKeychain);
        if (profile.name.isEmpty())
            offerImports();
        addButton(tr("Connect"), [this] { submit(); });
        (profile.name.isEmpty() ? m_address : m_secret)->setFocus();
        fitForm();
    }

private:
    void fillIn(const Profile &profile)
    {
        m_name->setText(profile.name);
        m_address->setText(profile.address.toString());
        m_username->setText(profile.username);
        m_secret->setText(profile.secret);
        m_tenant->setText(profile.tenant == Profile().tenant ? QString() : profile.tenant);
        m_certificate->setText(profile.certificatePath);
    }

    void offerImports()
    {
        const QList<Profile> offered = m_managers->cfyProfiles();
        if (offered.isEmpty())
            return;
        auto *choice = new QComboBox;
        choice->setPlaceholderText(tr("Import a cfy profile"));
        choice->setAccessibleName(choice->placeholderText());
        for (const Profile &profile : offered)
            choice->addItem(profile.name);
        connect(choice, &QComboBox::activated, this, [this, offered](int index) { fillIn(offered[index]); });
        form()->insertWidget(0, choice);
        form()->insertSpacing(1, 2 * theme::unit);
    }

    void submit()
    {
        const Result<QUrl> address = manager::parseAddress(m_address->text());
        if (!address)
            return refuse(address.error());
        const auto filled = [](const QLineEdit *field, const QString &otherwise) {
            return field->text().trimmed().isEmpty() ? otherwise : field->text().trimmed();
        };
        const QString certificate = m_certificate->text().trimmed();
        const Profile profile{filled(m_name, address->host()),
                              *address,
                              filled(m_tenant, Profile().tenant),
                              m_username->text().trimmed(),
                              certificate.isEmpty() ? QString() : QDir::home().absoluteFilePath(certificate),
                              m_secret->text(),
                              m_remember->isChecked()};
        if (!m_name->isReadOnly()
            && std::ranges::count(m_managers->profiles(), profile.name, &Profile::name) > 0)
            return refuse(tr("There is already a profile called %1. Choose another name.").arg(profile.name));
        if (profile.secret.isEmpty() && (m_secret->placeholderText().isEmpty() || !profile.isInKeychain))
            return refuse(tr("Type the password, or a token."));
        setBusy(true);
        showProgress(tr("Connecting"), -1);
        m_managers->connectTo(profile).then(
            this, [this](const Result<> &connected) { connected ? accept() : refuse(connected.error()); });
    }

    Managers *m_managers;
    QLineEdit *m_address;
    QLineEdit *m_username;
    QLineEdit *m_secret;
    QLineEdit *m_tenant;
    QLineEdit *m_certificate;
    QLineEdit *m_name;
    QCheckBox *m_remember;
};

class BlueprintDialog : public FormDialog
{
    Q_OBJECT

public:
    BlueprintDialog(ManagerTarget *target, QWidget *parent, std::function<void(const QString &)> downloaded)
        : FormDialog(tr("Open a Blueprint from %1").arg(target->name()),
                     tr("A copy goes into a folder of yours."), parent),
          m_target(target),
          m_downloaded(std::move(downloaded)),
          m_search(makeSearchField(tr("Find a blueprint"))),
          m_list(new QListWidget)
    {
        m_list->setAccessibleName(tr("Blueprints"));
        m_list->setMinimumHeight(70 * theme::unit);
        form()->addWidget(m_search);
        form()->addWidget(m_list);
        auto *typing = new QTimer(this);
        typing->setSingleShot(true);
        typing->setInterval(200);
        typing->callOnTimeout(this, [this] { list(0); });
        connect(m_search, &QLineEdit::textChanged, typing, qOverload<>(&QTimer::start));
        connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
            if (value == m_list->verticalScrollBar()->maximum() && std::exchange(m_hasMore, false))
                list(m_list->count());
        });
        QPushButton *open = addButton(tr("Open…"), [this] { choosePlace(); });
        open->setEnabled(false);
        connect(m_list, &QListWidget::currentRowChanged, open,
                [open](int row) { open->setEnabled(row >= 0); });
        connect(m_list, &QListWidget::itemDoubleClicked, open, &QPushButton::click);
        m_search->setFocus();
        fitForm();
        list(0);
    }

private:
    void list(int offset)
    {
        const auto take = [this, offset, request = ++m_request](const Result<targets::BlueprintPage> &page) {
            if (request != m_request)
                return;
            if (!page)
                return refuse(page.error());
            if (offset == 0)
                m_list->clear();
            for (const targets::StoredBlueprint &blueprint : page->blueprints) {
                auto *row = new QListWidgetItem(theme::icon("file"), blueprint.id, m_list);
                row->setToolTip(theme::plainToolTip(blueprint.description));
            }
            m_hasMore = m_list->count() < page->total;
            if (offset == 0)
                m_list->setCurrentRow(0);
            if (page->total > 0)
                banner()->hide();
            else
                banner()->showMessage(Role::Accent, m_search->text().isEmpty()
                                                        ? tr("The manager has no blueprints.")
                                                        : tr("No blueprint matches."));
        };
        m_target->manager()->blueprints({m_search->text().trimmed(), offset}).then(this, take);
    }

    void choosePlace()
    {
        const QString id = m_list->currentItem()->text();
        const auto take = [this](const Result<QString> &path) {
            if (!path)
                return refuse(path.error());
            accept();
            m_downloaded(*path);
        };
        chooseFolder(this, tr("Where to Put the Folder %1").arg(id), QDir::homePath(),
                     [this, id, take](const QString &parent) {
                         setBusy(true);
                         showProgress(tr("Downloading %1").arg(id), -1);
                         m_target->manager()
                             ->downloadBlueprint(id, parent + u'/' + QFileInfo(id).fileName())
                             .then(this, take);
                     });
    }

    ManagerTarget *m_target;
    std::function<void(const QString &)> m_downloaded;
    QLineEdit *m_search;
    QListWidget *m_list;
    int m_request = 0;
    bool m_hasMore = false;
};

class WagonDialog : public FieldsDialog
{
    Q_OBJECT

public:
    WagonDialog(ManagerTarget *target, QWidget *parent, const std::function<void()> &uploaded)
        : FieldsDialog(tr("Upload a Plugin to %1").arg(target->name()), {}, parent)
    {
        QLineEdit *wagon = addFileField(tr("Wagon"), {}, tr("Wagons (*.wgn)"));
        QLineEdit *yaml = addFileField(tr("Plugin's YAML"), tr("By default, plugin.yaml beside the wagon"),
                                       tr("YAML files (*.yaml *.yml)"));
        connect(target, &ManagerTarget::progressed, this, &WagonDialog::showProgress);
        connect(this, &QDialog::accepted, parent, uploaded);
        addButton(tr("Upload"), [=, this] {
            setBusy(true);
            target->manager()
                ->uploadPlugin(wagon->text(), yaml->text())
                .then(this, [this](const Result<targets::StoredPlugin> &plugin) {
                    plugin ? accept() : refuse(plugin.error());
                });
        });
        wagon->setFocus();
        fitForm();
    }
};

} // namespace

void askForProfile(Managers *managers, const Profile &profile, QWidget *parent)
{
    (new ProfileDialog(managers, profile, parent))->open();
}

void askForBlueprint(ManagerTarget *target, QWidget *parent,
                     const std::function<void(const QString &)> &downloaded)
{
    (new BlueprintDialog(target, parent, downloaded))->open();
}

void askForWagon(ManagerTarget *target, QWidget *parent, const std::function<void()> &uploaded)
{
    (new WagonDialog(target, parent, uploaded))->open();
}

} // namespace cyano::ui

#include "dialogs.moc"
