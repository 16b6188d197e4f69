-- A Pandoc filter. ![Caption](boardcover:n=8&m=5){width=60%} becomes a live figure in HTML,
-- TikZ in LaTeX, and an SVG picture elsewhere. All but HTML need the `boardcover` command.

local is_html = FORMAT:match '^html' or FORMAT == 'revealjs' or FORMAT == 'slidy'
local is_latex = FORMAT == 'latex' or FORMAT == 'beamer'
local script = 'boardcover.js'
local has_figure = false

local function escaped(text)
  return (text:gsub('[&<>"]', function(character) return '&#' .. character:byte() .. ';' end))
end

local function decoded(text)
  local function byte(hex) return string.char(tonumber(hex, 16)) end
  return (text:gsub('%+', ' '):gsub('%%(%x%x)', byte))
end

-- As for any image, a width with no unit is in pixels.
local function width_of(image)
  local width = image.attributes.width
  return tonumber(width) and width .. 'px' or width
end

local function live(link, image)
  local names, values = pandoc.List { 'embed', 'theme' }, { embed = '1', theme = 'host' }
  for pair in link:gsub('^[^=]*[?#]', ''):gmatch '[^&#]+' do
    local name, value = pair:match '^(%a+)=?(.*)$'
    -- Only a word can be a parameter, and none is an event handler.
    if name and not name:lower():match '^on' then
      name = name:lower()
      if not values[name] then names:insert(name) end
      values[name] = decoded(value)
    end
  end
  local function attribute(name) return (' %s="%s"'):format(name, escaped(values[name])) end
  local width = width_of(image)
  return pandoc.RawInline('html', ('%s<board-cover%s%s>%s</board-cover>'):format(
    has_figure and '' or ('<script src="%s"></script>'):format(escaped(script)),
    table.concat(names:map(attribute)),
    width and (' style="width:%s;margin:auto"'):format(escaped(width)) or '',
    escaped(pandoc.utils.stringify(image.caption))))
end

local function drawn(link, format)
  return pandoc.pipe('boardcover', { 'draw', '--format', format, '--', link }, '')
end

local function tikz(link, image)
  local picture, width = drawn(link, 'tikz'), width_of(image)
  if width then
    local percent = tonumber(width:match '^(.*)%%$')
    local pixels = tonumber(width:match '^(.*)px$')
    if percent then width = (percent / 100) .. '\\linewidth' end
    if pixels then width = ('%.4fin'):format(pixels / (PANDOC_WRITER_OPTIONS.dpi or 96)) end
    picture = ('\\resizebox{%s}{!}{%%\n%s}'):format(width, picture)
  end
  return pandoc.RawInline('latex', picture)
end

local function svg(link, image)
  local picture = drawn(link, 'svg')
  image.src = pandoc.utils.sha1(picture) .. '.svg'
  pandoc.mediabag.insert(image.src, 'image/svg+xml', picture)
  return image
end

local function link_of(image)
  return image.src:match '^boardcover:(.*)'
end

local function figure(image)
  if not link_of(image) then return end
  local result = (is_html and live or is_latex and tikz or svg)(link_of(image), image)
  has_figure = true
  return result
end

-- Before version 3, Pandoc keeps a caption only on an image.
local function keep_caption(paragraph)
  local image = paragraph.content[1]
  local is_ours = image and image.t == 'Image' and image.title:match '^fig:' and link_of(image)
  if is_ours and (is_html or is_latex) then return { paragraph, pandoc.Para(image.caption) } end
end

local function read_settings(meta)
  script = pandoc.utils.stringify(meta['boardcover-script'] or script)
end

local function load_tikz(meta)
  if not (is_latex and has_figure) then return end
  local given = meta['header-includes'] or pandoc.List()
  local includes = pandoc.utils.type(given) == 'List' and given or pandoc.List { given }
  includes:insert(pandoc.MetaBlocks { pandoc.RawBlock('latex', '\\usepackage{tikz}') })
  meta['header-includes'] = includes
  return meta
end

return { { Meta = read_settings, Para = keep_caption }, { Image = figure, Meta = load_tikz } }
