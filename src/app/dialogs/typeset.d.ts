declare module '*.md?typeset' {
  const html: string;
  export default html;
}
