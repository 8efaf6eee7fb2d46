#include "ui/designer/palette/palette_model.h"

#include "ui/common/canvas/fuzzy.h"
#include "ui/common/canvas/row_delegate.h"

namespace cyano::ui {

namespace {

/// The folds that a type is in, the outer first.
QStringList foldsAround(const TypeEntry &entry)
{
    QStringList folds;
    if (!entry.import.isEmpty())
        folds.append(entry.source);
    if (entry.kind == TypeEntry::Kind::Older)
        folds.append(entry.source + "\nolder");
    return folds;
}

} // namespace

void PaletteModel::show(const QList<TypeEntry> &types, const QString &query)
{
    beginResetModel();
    m_types = types;
    m_rows = query.trimmed().isEmpty() ? groupedRows() : matchingRows(query);
    endResetModel();
}

QList<PaletteModel::Row> PaletteModel::groupedRows() const
{
    QHash<QString, int> sizes;
    for (const TypeEntry &entry : m_types)
        ++sizes[entry.source];
    // A short list needs no sections.
    constexpr int longList = 10;

    QList<Row> rows;
    QString heading;
    QStringList folds;
    for (qsizetype i = 0; i < m_types.size(); ++i) {
        const TypeEntry &entry = m_types.at(i);
        const bool imported = entry.import.isEmpty();
        const QString wanted =
            !imported ? tr("In the library")
            : m_sections == Sections::BySourceAndKind && sizes.value(entry.source) > longList
                ? tr("%1 · %2").arg(entry.source, kindName(entry.kind))
                : entry.source;
        const bool isOlder = entry.kind == TypeEntry::Kind::Older;
        if (!isOlder && std::exchange(heading, wanted) != wanted)
            rows.append({Row::Heading, wanted});
        bool isShown = true;
        for (const QString &fold : foldsAround(entry)) {
            if (isShown && !folds.contains(fold)) {
                folds.append(fold);
                rows.append(fold == entry.source
                                ? Row{Row::Fold, entry.source, tr("not imported"), -1, fold}
                                : Row{Row::Fold, kindName(entry.kind), entry.source, -1, fold});
            }
            isShown = isShown && m_openFolds.contains(fold);
        }
        if (isShown)
            rows.append({Row::Type, entry.title, entry.qualifier, i});
    }
    return rows;
}

QList<PaletteModel::Row> PaletteModel::matchingRows(const QString &query) const
{
    QList<Row> rows;
    std::vector<int> scores;
    for (const TypeEntry &entry : m_types) {
        scores.push_back(
            matchScore(query, entry.title, entry.type + u' ' + entry.source + u' ' + entry.description));
        // An older name would list its type a second time, so only its dotted spelling finds it.
        if (scores.back() > 0 && (entry.kind != TypeEntry::Kind::Older || query.contains(u'.')))
            rows.append({Row::Type, entry.title, entry.origin(), qsizetype(scores.size()) - 1});
    }
    const auto isInLibrary = [this](const Row &row) { return !m_types.at(row.type).import.isEmpty(); };
    std::ranges::stable_sort(rows, {}, [&](const Row &row) {
        return std::tuple(isInLibrary(row), m_types.at(row.type).kind == TypeEntry::Kind::Older,
                          -scores[row.type]);
    });
    if (const auto first = std::ranges::find_if(rows, isInLibrary); first != rows.end())
        rows.insert(first - rows.begin(), Row{Row::Heading, tr("In the library")});
    return rows;
}

void PaletteModel::toggle(const QModelIndex &index)
{
    if (!index.isValid() || m_rows.at(index.row()).kind != Row::Fold)
        return;
    const QString fold = m_rows.at(index.row()).fold;
    if (!m_openFolds.remove(fold))
        m_openFolds.insert(fold);
    const QList<Row> rows = groupedRows();
    const int growth = int(rows.size() - m_rows.size());
    const int last = index.row() + std::abs(growth);
    growth > 0 ? beginInsertRows({}, index.row() + 1, last) : beginRemoveRows({}, index.row() + 1, last);
    m_rows = rows;
    growth > 0 ? endInsertRows() : endRemoveRows();
    emit dataChanged(index, index);
}

const TypeEntry *PaletteModel::typeAt(const QModelIndex &index) const
{
    const qsizetype type = index.isValid() ? m_rows.at(index.row()).type : -1;
    return type < 0 ? nullptr : &m_types.at(type);
}

int PaletteModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant PaletteModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows.at(index.row());
    const TypeEntry *entry = typeAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return row.text;
    case RowDelegate::NoteRole:
        return row.note;
    case RowDelegate::HeadingRole:
        return row.kind == Row::Heading;
    case Qt::DecorationRole:
        if (row.kind == Row::Fold)
            return theme::icon(m_openFolds.contains(row.fold) ? QStringLiteral("chevron-down")
                                                              : QStringLiteral("chevron-right"));
        return entry ? theme::icon(entry->glyph.icon, entry->glyph.role) : QVariant();
    case Qt::ToolTipRole:
        return entry ? theme::plainToolTip(QString(entry->type + u'\n' + entry->description).trimmed())
                     : QVariant();
    case Qt::AccessibleDescriptionRole:
        return entry ? entry->description : row.note;
    default:
        return {};
    }
}

Qt::ItemFlags PaletteModel::flags(const QModelIndex &index) const
{
    const bool isChoice = index.isValid() && m_rows.at(index.row()).kind != Row::Heading;
    return isChoice ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

} // namespace cyano::ui
