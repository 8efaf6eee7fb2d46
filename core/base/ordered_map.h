#pragma once

#include <QHash>
#include <QList>
#include <QStringList>

namespace cyano {

/// Items in the order they were written, found by their `name` member. Copies share their data.
template <typename T>
class OrderedMap
{
public:
    OrderedMap() = default;
    OrderedMap(std::initializer_list<T> items)
    {
        for (const T &item : items)
            insert(item);
    }

    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }
    qsizetype size() const { return m_items.size(); }
    bool isEmpty() const { return m_items.isEmpty(); }
    const T &at(qsizetype index) const { return m_items.at(index); }
    void reserve(qsizetype size) { m_items.reserve(size); }

    qsizetype indexOf(const QString &name) const
    {
        if (!m_index.isEmpty())
            return m_index.value(name, -1);
        for (qsizetype i = 0; i < m_items.size(); ++i) {
            if (m_items.at(i).name == name)
                return i;
        }
        return -1;
    }
    bool contains(const QString &name) const { return indexOf(name) >= 0; }
    const T *find(const QString &name) const
    {
        const qsizetype index = indexOf(name);
        return index < 0 ? nullptr : &m_items.at(index);
    }
    /// The caller must leave the name as it is.
    T &edit(qsizetype index) { return m_items[index]; }

    QStringList names() const
    {
        QStringList names;
        names.reserve(m_items.size());
        for (const T &item : m_items)
            names.append(item.name);
        return names;
    }

    /// Replaces an item of the same name where it stands, or appends.
    void insert(T item)
    {
        if (const qsizetype index = indexOf(item.name); index >= 0) {
            m_items[index] = std::move(item);
            return;
        }
        m_items.append(std::move(item));
        updateIndex();
    }

    void remove(const QString &name)
    {
        if (const qsizetype index = indexOf(name); index >= 0) {
            m_items.removeAt(index);
            m_index.clear();
            updateIndex();
        }
    }

private:
    void updateIndex()
    {
        // Most maps are tiny, and searching those is quicker than hashing.
        constexpr qsizetype largestUnindexed = 24;
        if (m_items.size() <= largestUnindexed)
            return;
        for (qsizetype i = m_index.size(); i < m_items.size(); ++i)
            m_index.insert(m_items.at(i).name, i);
    }

    QList<T> m_items;
    QHash<QString, qsizetype> m_index;
};

} // namespace cyano
