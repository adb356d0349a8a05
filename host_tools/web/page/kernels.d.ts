// The site's build writes kernels.js. This file only gives the type checker its type.

declare const kernels: import("./viper.js").Kernel[];
export default kernels;
