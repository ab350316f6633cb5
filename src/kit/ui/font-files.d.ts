declare module '*.woff2?common' {
  const address: string;
  export default address;
}
