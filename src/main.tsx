import { render } from 'preact';

render(<h1>Firefight</h1>, document.getElementById('app') ?? document.body);
