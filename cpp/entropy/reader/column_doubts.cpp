#include "entropy/reader/column_doubts.hpp"

#include "entropy/reader/column_patterns.hpp"

namespace radice::reader {
namespace {

/// A cell or a header on one line, cut short if it is long.
std::string excerpt(const RollText& text, Span span) {
  constexpr std::uint32_t kLongest = 40;
  const bool cut = span.end - span.start > kLongest;
  return concat({one_line(text.slice(span).substr(0, kLongest)), cut ? "…" : ""});
}

}  // namespace

std::string name_columns(const RollText& text, const Survey& survey, const Places& columns, bool discreet) {
  constexpr std::size_t kMostListed = 6;
  if (columns.size() > kMostListed) return counted(columns.size(), "column", "columns");
  const bool by_name =
      !discreet && std::ranges::all_of(columns, [&](std::size_t place) { return has_name(survey.columns[place]); });
  std::string list = concat({by_name ? "the " : "", columns.size() == 1 ? "column " : "columns "});
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (i > 0) list += i + 1 == columns.size() ? " and " : ", ";
    list += by_name ? excerpt(text, survey.columns[columns[i]].name) : concat({columns[i] + 1});
  }
  return list;
}

ColumnDoubts::ColumnDoubts(const CellJudge& judge, const RollTable& table, const Survey& survey, bool discreet)
    : SurveyedTable(judge, table, survey), discreet_(discreet) {
  way_out_.hint = has_shape_of_tally(judge, survey) ? "tally" : "column";
  for (const Column& column : columns_) {
    ColumnChoice& choice = way_out_.columns.emplace_back();
    choice.usable = column.faces > 0;
    if (discreet) continue;
    choice.name = excerpt(text_, column.name);
    for (const Span cell : column.first_cells) choice.first_cells.push_back(excerpt(text_, cell));
  }
}

void ColumnDoubts::refuse(Code code, std::optional<Span> span, std::initializer_list<Piece> message) const {
  way_out_.refuse(code, span, message);
}

std::string ColumnDoubts::named(const Places& places) const {
  std::string name = name_columns(text_, survey_, places, discreet_);
  if (name.front() >= 'a') name.front() = static_cast<char>(name.front() - 'a' + 'A');
  return name;
}

void ColumnDoubts::doubt(std::size_t place, std::string_view why) const {
  const std::vector<Span>& cells = columns_[place].first_cells;
  refuse(Code::ambiguous, cells.empty() ? columns_[place].name : cells.front(),
         {named({place}), " ", why, ". Choose the columns that hold the rolls."});
}

void ColumnDoubts::refuse_line(Span cell, std::string_view why) const {
  fail(Code::ambiguous, cell,
       {"Line ", grouped(text_.line_of(cell.start)), " ", why,
        ". If it holds rolls, remove its words. If not, remove it, or start it with # to skip it."});
}

std::optional<Span> ColumnDoubts::doubtful_mark() const {
  const MarkSurvey& marks = survey_.marks;
  const bool lone = marks.first && marks.numbers == 1 && marks.first->kind == RowMark::Kind::number &&
                    marks.first->number != 1 && marks.first->style != ')';
  return lone ? marks.first->span : marks.out_of_order;
}

void ColumnDoubts::check_marks() const {
  const MarkSurvey& marks = survey_.marks;
  if (const auto mark = doubtful_mark()) {
    refuse(Code::ambiguous, mark,
           {"Line ", grouped(text_.line_of(mark->start)), " seems to be numbered, but its number is out of order, ",
            "and so may be a roll. Mend it, or choose the columns that hold the rolls."});
  }
  // Names such as "Ann:" are a column only if every row has one. Among other rows, "Seed: 4" may be anything.
  const bool column_of_names = marks.names == survey_.rows && marks.names_of_rolls == 0 && survey_.rows > 1;
  if (marks.first_other_name && !column_of_names) {
    refuse_line(*marks.first_other_name, "starts like a title but ends like rolls");
  }
}

void ColumnDoubts::check_for_tally(bool named_apart) const {
  if (way_out_.hint != "tally") return;
  const Column& counts = columns_[1];
  const bool past_faces = source_.largest().last() < counts.trend.highest;
  // "1) 25361" is a numbered line of rolls. "1: 12" may be, but is also how a tally is written.
  const bool numbered = survey_.marks.first && (survey_.marks.first->style != ':' || counts.trend.highest > 999);
  const bool counted_bare = !survey_.is_marked() && survey_.rows >= 3 && columns_[0].is_numbers();
  if (numbered || named_apart || !(past_faces || counted_bare)) return;
  doubt(0, "lists each face once, so this may be a tally of the faces, or numbered rows, or all rolls");
}

void ColumnDoubts::check_patterns(const Places& read) const {
  const auto low = [&](std::size_t place) { return keeps_low(columns_[place], source_); };
  const bool all_low = std::ranges::all_of(read, low);
  const auto dated = [&](std::size_t place) { return columns_[place].like_dates == columns_[place].filled; };
  const bool all_dated = std::ranges::all_of(read, dated);
  for (const std::size_t place : read) {
    if (const auto trend = unlikely_trend(columns_[place], source_)) {
      doubt(place, concat({*trend, ", which rolls would hardly do"}));
    }
    if (low(place) && !all_low) doubt(place, "has only low numbers, which rolls would hardly do");
    if (dated(place) && !all_dated && columns_[place].filled == survey_.rows) doubt(place, "may hold dates or rolls");
  }
  if (const auto sums = column_of_sums(judge_, table_, survey_, read)) {
    doubt(*sums, read.size() == 2 ? "is a copy of another" : "is the sum of the others");
  }
}

void ColumnDoubts::check_order_of_dice(const Places& read) const {
  if (source_.kind() != RollSource::Kind::handful) return;
  for (std::size_t i = 0; i < read.size(); ++i) {
    const auto sides = judge_.sides_named_by(columns_[read[i]].name);
    if (sides && source_.die_at(i).sides != *sides) {
      doubt(read[i], concat({"stands where the handful has its ", source_.die_at(i).name()}));
    }
  }
}

void ColumnDoubts::check_for_totals(const Places& read) const {
  for (std::size_t place = 0; place < columns_.size(); ++place) {
    const auto& summary = columns_[place].first_summary;
    if (summary && !includes(read, place)) refuse_line(*summary, "looks like a total");
  }
}

void ColumnDoubts::check_for_other_dice() const {
  for (const Column& column : columns_) {
    if (!column.first_other_die) continue;
    fail(Code::ambiguous, *column.first_other_die,
         {"Line ", grouped(text_.line_of(column.first_other_die->start)), " names a die that is not the ",
          source_.name(), ". Keep only the lines for the die that you give."});
  }
}

void ColumnDoubts::check_for_numbered_columns(const Places& read) const {
  const auto count = static_cast<std::int64_t>(read.size());
  std::int64_t number = 0;
  std::int64_t highest = 0;
  for (const std::size_t place : read) {
    if (!columns_[place].is_numbers() || columns_[place].trend.first != ++number) return;
    highest = std::max(highest, columns_[place].trend.highest);
  }
  if (count < 5 || highest <= count || !table_.header.empty() || survey_.is_marked()) return;
  refuse(Code::ambiguous, columns_[read.front()].first_cells.front(),
         {"The first row counts up, so it may number the columns. If it does, remove it. ",
          "If it holds rolls, choose all the columns."});
}

void ColumnDoubts::check_spellings(const Places& read, bool has_other_columns) const {
  for (const std::size_t place : read) {
    const Column& column = columns_[place];
    if (column.filled > 1 && column.decimal_commas == column.filled) {
      doubt(place, "has a comma and 0 in every cell, which may be a decimal mark and not a roll");
    }
    if (column.negatives > 0 && has_other_columns && read.size() > 1 && place > 0 && !text_.has_signs()) {
      doubt(place, "has a minus sign, so it may not hold rolls");
    }
  }
}

}  // namespace radice::reader
